# Play this with `fission story . --window --watch`, and edit it while it runs.
# A picture is named by its file in images/, and a sound by its file in audio/.

define a = Character("Amy", color="#ffb078", image="amy")
define me = Character("[name]", color="#9bd46a")
define radio = Character("Radio", color="#c8aaf0", what_prefix="{i}", what_suffix="{/i}")

default name = "Sam"
default battery = 3
default heard = []
default tried = []

transform close:
    xalign 0.8
    yalign 0.6
    zoom 1.4

label start:
    scene bg camp with fade
    play music wind fadein 2
    centered "The Night Watch"

    if persistent.watched:
        "It is my turn to stay awake again. I have a feeling that I know what is on."
    else:
        "It is my turn to stay awake. The radio has said nothing for {b}nine days{/b}."

    play sound signal
    show amy calm at right with dissolve
    a "Was that you?{w} Please say that was your stomach."
    a "If it asks who is listening, what do we tell it?"
    $ name = renpy.input("Your call sign?", default="Sam", length=16).strip() or "Sam"

    # `set` hides an option once it has been chosen.
    while battery > 1:
        menu:
            set tried
            me "The battery shows [battery] bars."

            "Turn the dial left.":
                call listen("music")
            "Turn the dial right.":
                call listen("numbers")
            "Save the battery.":
                jump morning

label morning:
    stop music fadeout 2
    scene bg dawn
    show amy calm at left
    with fade
    $ persistent.watched = True

    if "music" in heard:
        show amy glad at center with move
        "She is still humming it at sunrise."
        ending company
    elif heard:
        a "Somebody is counting something. I'd like to know {cps=12}what happens at nought.{/cps}"
        ending numbers
    else:
        a "It was probably nothing. I'd have liked to know what kind of nothing."
        ending silence

label listen(station):
    $ battery -= 1
    $ heard.append(station)
    play sound signal
    with vpunch

    if station == "music":
        radio "...and if anyone is still up, this next one is for you."
        show amy at close
        a glad "Oh, I {i}hate{/i} this song. {size=+8}{color=#f2c14e}Turn it up{/color}{/size}, [name]."
    else:
        $ number = renpy.random.randint(11, 99)
        radio "[number].{w=0.5} [number].{w=0.5} [number - 1]."
        a calm "That one went down."
    return
