"""A trigger with its effects, as a rules file holds it. Notes and monsters carry these; see docs/notes.md."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from fission.core.problems import Invalid, message
from fission.wasteland.tactics.reaction_effects import Effect
from fission.wasteland.tactics.targets import Target
from fission.wasteland.tactics.terms import Term
from fission.wasteland.tactics.triggers import BEFORE_ORDERS, Check, Trigger

IT = Target("it")


class Action(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Effects, and whom they fall on."""

    do: Annotated[list[Effect], Meta(max_length=8)] = []
    to: Target = IT

    def terms(self) -> Iterator[tuple[str, Term[Any]]]:
        """Each term, after the key under which it is written."""
        yield "to", self.to
        yield from (("do", effect) for effect in self.do)

    def party_target(self, *, of_monster: bool) -> str | None:
        """`you` or `amy`, if that is whom the effects fall on. `of_monster` says that a monster owns them."""
        if self.to.word in ("you", "amy"):
            return self.to.word
        return "you" if self.to.word in ("it", "self") and not of_monster else None

    def check(self, *, of_monster: bool) -> None:
        """Check that every part can work for a monster, or else for a note or an ally. Raises `Invalid`."""
        if self.to != IT and self.do and not any(effect.meaning.targeted for effect in self.do):
            raise Invalid(message("{effect} has no target, so leave this out", effect=self.do[0].word), "to")
        for effect in self.do:
            if (who := self.party_target(of_monster=of_monster)) in effect.meaning.spares:
                useless = message(
                    "{effect} cannot work on {who}; choose another to", effect=effect.word, who=who
                )
                raise Invalid(useless, "do")


class Reaction(Action, frozen=True, kw_only=True):
    when: Trigger
    only_if: Check | None = field(default=None, name="if")
    once: Literal["round", "fight"] | None = None
    others: bool = False  # a monster's reaction is to what happens to the other monsters, and not to itself
    line: Annotated[str, Meta(max_length=200)] = ""  # that announces it, in place of its owner's name

    def terms(self) -> Iterator[tuple[str, Term[Any]]]:
        yield "when", self.when
        yield from [("if", self.only_if)] if self.only_if else []
        yield from super().terms()

    def party_target(self, *, of_monster: bool) -> str | None:
        is_monster = self.to == IT and self.when.meaning.has_subject
        return None if is_monster else super().party_target(of_monster=of_monster)

    def check(self, *, of_monster: bool) -> None:
        super().check(of_monster=of_monster)
        has_subject = self.when.meaning.has_subject
        if not self.do:
            raise Invalid(message("add the missing {names}", names="do"), "when")
        if self.others and not (of_monster and has_subject):
            raise Invalid(
                message("others is for a monster's reaction to what happens to a monster"), "others"
            )
        if self.only_if and not (of_monster or has_subject or self.only_if.meaning.of_you):
            raise Invalid(message("if is about a monster, and this trigger happens to none"), "if")
        changes_hp = any(effect.word in ("damage", "mend") for effect in self.do)
        if changes_hp and self.party_target(of_monster=of_monster) and self.when.word in BEFORE_ORDERS:
            raise Invalid(
                message("nothing hurts or mends you or Amy as a round begins; use round_end"), "when"
            )


class NoteInForce(Struct, frozen=True):
    """What a fight needs to know of a margin note."""

    name: str
    reactions: list[Reaction]
