# The loading bay's thread: a terrace that was bricked up, the woman who did it, and the family that got out.

define Hegarty = Character("Mrs Hegarty", color="#d2c3aa")

default terrace = 0             # how many of its cards have been played
default number_seven = False    # we knocked through as far as the last house
default hegarty_told = False    # she has been sent Daniel's drawing

label knocking_through:
    card 1-2 ruins 8 km thread loading_bay "A terrace, bricked up. Four larders." if journey.start == "loading_bay"
    scene terrace
    show amy grave at left
    centered "Knocking Through"
    $ terrace = 1
    "Every door and window in Inkerman Terrace has been bricked up from outside, and stencilled by the council: CONTACTS, 40 DAYS. It is beautiful work. Each panel has a small H scratched in the corner."
    Amy "With the people in? With their shopping in?"
    "She looks as if she would like to have said only one of those. The end house has lost its gable, and after that it is only party walls."
    "Number one had eaten everything, and washed up. In the scullery I lean on the bricks where the back door was, and my hand goes through. The bottom six courses have been laid in sand, and pointed to match. One kick would have done it."
    "They are upstairs, in bed. It looked so well made."
    if not sledgehammer:
        "I have parted with the hammer, but there is a kerbstone that has the same idea."
    menu:
        "Knock through to number three.":
            wait 1
            hurt 3
        "Leave the rest shut.":
            jump terrace_left
    give pure_water 1
    eat 15
    "Number three had filled the bath, and every vase, and there are some cream crackers in the piano. The soft place is behind the vegetable rack. They had been going at the front, with spoons."
    "Something shifts overhead, and a little plaster comes down."
    menu:
        "Knock through to number five.":
            wait 1
            hurt 7
        "Stop while there is a roof.":
            jump terrace_left
    give tin 1
    "The ceiling comes with it. Number five lived alone, and made things last. He had crossed off all forty days, and then put on his coat, and sat down in the hall. There is a tin in the pocket, for the journey."
    Amy "I don't want to see any more of them. It'll only be the same. That wall's got a bulge in it."
    menu:
        "Knock through to number seven.":
            wait 2
            hurt 12
        "Agree with her.":
            jump terrace_left
    $ number_seven = True
    $ trust += 1
    give bandage 1
    show amy at left
    "When she has got the wardrobe off me, the room is full of daylight. There are goalposts on the kitchen wall, in felt pen, and a notice: DANIEL, NO FOOTBALL INDOORS, I WON'T TELL YOU AGAIN."
    "In the bottom left-hand corner there is a hole. In the hall are four pegs, and no coats."
    Amy "Oh, Daniel. Oh, you horrible little boy."
    return

label terrace_left:
    "We go out by the scullery, on our hands and knees. It is quite easy."
    return

label piecework:
    card 3 ruins day 9 km thread loading_bay "A brickyard. Work, and baking." if terrace == 1
    scene village
    show amy at left
    centered "Piecework"
    $ terrace = 2
    "The end of the world has been the making of Mrs Hegarty. She has forearms like loaves, a new husband, and a waiting list. She builds bread ovens. On the corner of each is a small H."
    Hegarty "You've the shoulders for it. I've a chimney wants dropping, for the bricks. Two hours, and I'll give you your dinners."
    menu:
        "Shake on it.":
            wait 2
            jump piecework_dinner
        "Look at the chimney, and suck my teeth.":
            pass
    Hegarty "Oh, you've been in the trade. Dinners and a tin, then. But you clean the bricks."
    Amy "Take it. She's stopped blinking. I don't know what it means, but I've seen it in fishmongers."
    menu:
        "Shake on that.":
            wait 5
            give tin 1
            jump piecework_dinner
        "Pick up the bag, and start for the gate.":
            wait 5
    if renpy.random.randint(1, 2) == 1:
        give tin 2
        "I have my hand on the latch before she says two, and calls me something. She is delighted. Nobody has got to the latch before."
    else:
        "She lets me get to the gate, and then through it. After a quarter of an hour we come back. It is dinners, now, and I clean the bricks."

label piecework_dinner:
    eat 25
    "The chimney kneels, and lies down along the line that I gave it. Afterwards she cuts bread against her chest, and talks."
    Hegarty "I did the sick houses, you know, with a soldier stood over me. Never lost a night's sleep. I left every one a soft place. I couldn't tell them, but you'd go round kicking, wouldn't you? I often think of them all, out and about."
    "She is looking at the dust in the seams of my coat."
    show amy grave at left
    Hegarty "That's Inkerman Terrace, that pink. Had they gone?"
    if number_seven:
        Me "Number seven had. A boy found it with a football."
        Hegarty "Number seven."
    else:
        Me "I didn't go all the way along."
        Hegarty "But as far as you went."
    Me "It was very good pointing."
    Hegarty "Yes. I never could do a bad joint."
    "She goes on cutting until there is no loaf. The husband, who has never seen her like this, goes and gets her cardigan."
    return

label ways_out:
    card 4-5 dead_forest day 9 km either thread loading_bay "A cottage with too many doors." if terrace == 2
    scene inn
    if amy_alive:
        show amy at left
    centered "Means of Escape"
    $ terrace = 3
    "The cottage has nine doors. Two are upstairs, and open on to air. They are all ajar, and a boy is kicking a football against the only blank piece of wall, and nobody is telling him to stop."
    Woman "We like a through draught. We were shut in for a bit. You couldn't do us one more, could you? The pantry's only got the one way out, and my husband can't go in it."
    if number_seven:
        Me "You're number seven. Bottom left-hand corner."
    else:
        "It was Inkerman Terrace, the far end. It was twenty-six days, and then Daniel, who had been told and told, put one in the bottom left-hand corner."
    shelter 2
    "It goes right, as things sometimes will. Five blows, and there is a clean square with a hillside in it. The husband walks in at one side and out at the other, and round, and in again, and comes out with a cheese."
    eat 25
    call stars
    review "Ten Doors" "Cheese, in a draught. I have never been anywhere so easy to leave, or wanted to less."
    Woman "Shoddy, that wall was. Just sand. Bricking up children, and can't even do it properly. I'd like to meet them."
    "I tell her about number one, and the same six courses. I tell her about the soldier. She sits down on one of her steps."
    Woman "On purpose? And she doesn't know we're all right? Daniel, get your felt pens. Oh, but the carrier wants a meal, to go back that far, and we've just eaten it."
    menu:
        "Pay the carrier." if meals >= 1:
            take meals 1
        "Load the carrier's cart for him, instead.":
            wait 5
            hurt 6
        "Say that it will keep.":
            "She says yes, in the spring, perhaps. She gives me the rind, and sees me out through whichever is nearest."
            eat 10
            return
    $ hegarty_told = True
    $ trust += 1
    "He draws the goal. He draws four people going through it, with their coats on. Then he thinks, and puts the score."
    return
