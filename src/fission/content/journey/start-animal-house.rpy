# The animal house's thread: the orang-utan who opened the cages.

define Finch = Character("Dr Finch", color="#d2c3aa")

default doreen = 0              # how many of her cards have been played
default doreen_pieces = 2       # how many she will make of the navigator, by how she was dealt with
default finch_released = False

label order_of_size:
    card 1-2 ruins 8 km thread animal_house "A pet shop, taken to pieces." if journey.start == "animal_house"
    scene mats
    show amy at left
    centered "In Order of Size"
    $ doreen = 1
    "Every hutch and cage in Pet World has had its door taken off, and the screws are laid out along the counter, smallest first. It is the same hand as at the laboratory. It has never been taught, and it has never crossed a thread."
    Me "I should like to meet him."
    Amy "He's left a hair. It's ginger, and it's as long as my arm."
    "By the till is a wristband like Amy's, but twice the size. It has been undone, which I had not thought possible. DOREEN. ORANG-UTAN. PROBLEM-SOLVING STUDY. DO NOT LET HER SEE YOU USE A KEY."
    "In the middle of the floor there are two doormats, side by side. On one is a tin of pears. On the other is nothing, in a marked manner."
    Amy "It's a shop. She's seen it done."
    "There is nobody here. High up among the ducting, there is nobody keeping very still."
    menu:
        "Put down the lift key." if drop_key:
            $ drop_key = False
            $ doreen_pieces = 1
            give tin 2
            "I have had it since I was an apprentice. We look at the fish tanks for a moment, and when we look back it has gone, and there is a second tin, still rocking."
        "Put down a bandage." if bandage >= 1:
            take bandage 1
            give tin 1
            "From the car park we hear it being unrolled, all the way, and then rolled up again, better."
        "Sit on the mat, and give a lesson.":
            wait 3
            give tin 1
            $ trust += 1
            "I strip down the till, holding each part up to the ceiling, and put it together again. It is the putting together that is new to her. When the drawer rings, a little dust comes down."
        "Just take the pears.":
            $ doreen_pieces = 3
            give tin 1
            "Nothing happens. A kilometre on, both my bootlaces turn out to be in my pocket, neatly hanked."
    return

label sold_separately:
    card 3 desert day 8 km thread animal_house "A pylon. Two doormats, and figs." if doreen == 1
    scene waste
    show amy at left
    centered "Sold Separately"
    $ doreen = 2
    "I put the navigator down for a moment, and an arm comes out of a pylon."
    show doreen at right
    "She is the size of an armchair and the colour of marmalade, with the face of an external examiner. She lets herself down, with a bucket, and puts out the mats."
    if doreen_pieces == 1:
        "My lift key is round her neck, on a bootlace. She leaves the navigator in one piece. It is trade terms."
    elif doreen_pieces == 2:
        "She could ask one price for it. She thinks, and takes the back off, and now it is two things."
    else:
        "She looks at me, and mimes a pear. Then she takes off the back, and takes out the arrow, and now it is three things."
    if wick:
        Wick "Oh, that's good. Why did I never think of that?"
    Amy "Don't look as if you want it. Say we've seen one cheaper."
    $ lent_coat = False
    $ shown_teeth = False
    $ lent_pole = False

label sold_separately_bid:
    menu:
        "The second mat is empty."
        "Offer a meal." if meals >= 1:
            take meals 1
            $ doreen_pieces = 1
            "She doesn't eat it. It goes in the bucket, and she pushes over everything that she has of ours, and will not meet my eye."
        "Offer a go of the catch pole." if catch_pole and not lent_pole:
            $ lent_pole = True
            hurt 5
            "She has only ever seen the other end. She puts me in several places, and then back where I was. It is true that it does not do much harm."
        "Offer a go of Amy's coat." if not lent_coat:
            $ lent_coat = True
            wait 2
            "She smells the collar for a long time. Then she puts it on, and walks up and down, giving us each an imaginary treat and writing down how we took it."
        "Offer a look at my fillings." if not shown_teeth:
            $ shown_teeth = True
            hurt 10
            "She has wondered for years how they are fixed in. Now she knows."
        "Offer nothing, and outstare her.":
            wait 4
            "She spent nine years in a room with a tyre. In the end she lets me have a piece, as one lets a child win."
    $ doreen_pieces -= 1
    if doreen_pieces:
        jump sold_separately_bid
    "The navigator has had a rattle since the laboratory, and now it hasn't. She counts out six figs for us, as goodwill."
    eat 30
    "The rest go back in the bucket, under a man's shirt, which has been washed. She goes off along the wires towards the hills, like somebody who has left something on."
    call stars
    review "The Pylon" "Figs. The proprietor drives a hard bargain, with her feet."
    return

label enrichment:
    card 4-5 dead_forest day 9 km either thread animal_house "A wildlife park. One cage shut." if doreen == 2
    scene woods
    centered "Enrichment"
    $ doreen = 3
    "Every cage in the wildlife park has its door off, but one. That one has a tyre on a rope, and a man in a clean shirt, in the pink of condition."
    Finch "Finch. Primate cognition. Would you mind not standing in front of the apparatus? I think that's her now."
    show doreen at right
    "She pushes three wooden shapes through the bars. He puts them in their holes. She gives him a fig, and makes a mark on the wall."
    Finch "Nine years I did that to her. She carried me here over her shoulder, the day it all began, and naturally I took it for revenge. But she goes all over the county for these. And she's let out everything else, down to the gerbils."
    Me "Then why not you?"
    Finch "I don't think she thinks I'd manage. She's seen my scores."
    "Close to, under all that hair, there is not much of her. She watches the fig the whole way down."
    if amy_alive:
        show amy at left
        Amy "Does she say that she had one earlier?"
        "Doreen and I do not look at each other."
    else:
        "I should like to tell her that it can be done perfectly, every day, and still not be enough. I think that is why the door is shut."
    menu:
        "Let her see him open a tin, and cook it." if meals >= 1:
            take meals 1
            wait 1
            eat 20
            "He gets it at the fourth attempt. Then, without being prompted, he divides it, and pushes the larger part out through the bars."
        "Teach him fire, water and mushrooms, with her watching.":
            wait 7
            eat 20
            "He is not quick. She keeps starting forward, and sitting down again. At last he gets a mushroom right, and cooks it, and pushes it out to her through the bars."
        "Do the shapes myself, for figs.":
            eat 55
            "I get all three, again and again, until the bucket is empty. She looks at the cage next door, and at me, measuring. It seems best to leave while she is finding the hinges."
            return
    $ finch_released = True
    $ trust += 1
    "She looks at it for some time. Then she reaches up and draws the hinge pin, which has only ever been finger-tight."
    "He sets off for the dam. She lets him get right round the corner, holding on to her own feet. Then she goes after him, through the tops of the trees, where he won't see."
    return
