# The canteen's thread: one of the turned follows the smell of gravy, with a tray.

default graham = 0              # how many of his cards have been played
default graham_served = False   # there is a real meal of ours on the tray
default graham_lunched = False

label next_please:
    card 1-2 ruins 7 km thread canteen "A quiet yard. Somebody with a tray." if journey.start == "canteen"
    scene outskirts
    show amy grave at left
    show graham at right
    centered "Next, Please"
    $ graham = 1
    "We turn into a yard to let him go by, and he turns in too. He has been with us since the fire escape. He is grey all over, including the eyes, and has not breathed while I have been watching. His lanyard says GRAHAM, PAYROLL."
    Amy "It's the gravy. He thinks we're lunch."
    Me "He thinks we're {i}doing{/i} lunch."
    "He stops a polite metre off, and slides his tray along a rail that isn't there. It has a napkin on it, two forks and two beakers. He gazes a little above Amy's head, where the menu would be."
    Amy "I did a summer on the hatch. If there's nothing left, you mustn't catch their eye. Oh, no. I've caught it."
    "One of his jacket pockets is dragged down by something round. His nails have gone on growing."
    menu:
        "Serve him a meal." if meals >= 1:
            take meals 1
            $ graham_served = True
            $ trust += 2
            Amy "There you go, my love. Mind, it's hot."
            "He doesn't eat it. He moves it to the far side of the tray, and squares it up, and holds out his pass to be beeped. Amy says beep."
        "Make him something out of mud, and brown the top.":
            wait 2
            $ trust += 1
            "It is a shepherd's pie. Amy does the ridges with a comb. It is so like that we both have to go and stand somewhere else."
            "He doesn't eat it. He moves it to the far side of the tray, and squares it up."
        "Pick his pocket while he is choosing.":
            hurt 12
            give tin 1
            "It is soup, from home, in case there was nothing that he liked. He opens my arm from the elbow down without looking round, and without spilling the beakers."
        "Tell him that we are not open yet.":
            "He takes one step back, so as not to seem to be hurrying anybody."
    "When we go on, he goes on. He keeps the tray very level."
    return

label the_lunch_rush:
    card 3 desert day 9 km thread canteen "A snack van. A hill of sugar beet." if graham == 1
    scene waste
    show amy at left
    centered "The Rush"
    $ graham = 2
    "There is a snack van in a field gateway, half buried in sugar beet, and we get inside to go through the cupboards. Smelling as we do, it is a mistake to put up the flap."
    show graham at right
    "Graham is there, with his tray. Behind Graham, in single file, as far as the bend in the road, are about two hundred more."
    Amy "They're being very good."
    Me "They can only see the one in front. They're being good because he is."
    "Half way down, something with no jaw begins to howl, and steps out of line. Graham turns his head and looks at it. It steps back."
    if wick:
        Wick "I could get us to the front. Oh. We're what it's for."
    "The door is on their side. Over the griddle there is a clock, still going, and a card: LUNCHES 12 TILL 2. Amy has put on the paper hat."
    menu:
        "Do sugar beet with the blowtorch, two hundred times." if blowtorch:
            wait 4
            eat 45
            $ trust += 1
            "I slice and scorch, and Amy calls them all darling. It goes like toffee. Each of them takes a piece, and walks off across the field with it, looking for somewhere to be. We have the ends."
        "Serve one bottle of water, as consommé." if pure_water >= 1:
            take pure_water 1
            wait 2
            eat 15
            "It comes to half a teaspoon each. Amy rinses her cuff in it first, and it is the best thing that the van has ever sold. We gnaw a beet between customers."
        "Point to the clock." if hour < 12 or hour >= 14:
            eat 10
            "Graham reads the clock, and the card, and the clock. He lowers his tray an inch. It goes back down the line like a sigh, and we walk out past all of them, with a raw beet, not running."
        "Pull down the flap, with people waiting.":
            battle lunch_queue
            if won:
                give tin 1
                eat 10
                "When it is over the van is on its side, and a catering tin of onions has rolled out from behind the gas. Graham took no part. He has kept his place."
            else:
                "We leave by the roof, and down the far side of the beet. Graham goes round."
    Amy "He's never once asked if it's got nuts in. He's the only customer I've ever liked."
    call stars
    review "The Snack Van" "Popular with the locals. I have now seen it from the other side, and take back several things."
    return

label is_anyone_sitting_here:
    card 4-5 desert day 9 km either thread canteen "A viewpoint. One picnic table." if graham == 2
    scene picnic
    show graham at right
    centered "Is Anyone Sitting Here?"
    $ graham = 3
    "At the top of the pass there is a picnic table, with a view of three counties, none of them any good. Graham, who has not once been in front since the laboratory, walks past me."
    "He has been looking for somewhere to sit. It had not crossed my mind. It is what anybody is doing, with a tray."
    hide graham
    "He puts it down. His arms stay bent. Then he lays a beaker on this side and a beaker on that, and a fork here and a fork there. Everything that he has been given, and every tin that he has found, he puts on the other side."
    "The lanyard has turned over. There is a yellow note stuck to the back. GET MINE, I'LL FIND US A TABLE. 5 MINS. S."
    if amy_alive:
        show amy grave at left
        Amy "I'm not her. He'll be able to tell. Is it worse if he can't?"
    else:
        "I know how it is done. You get two of everything, and it is perfectly all right until you sit down."
    "He is looking at the place where the door would be. He would not notice if the table were cleared."
    menu:
        "Let Amy sit down, for as long as lunch takes." if amy_alive:
            wait 5
            eat 40 amy
            $ trust += 1
            Amy "Sorry, sorry. It's been mad upstairs. Oh, you got me the pie."
            "She eats what can be eaten, and moves the rest about. She tells him who is leaving, and what somebody said about the car park. It takes the whole afternoon. He watches the fork go up and down."
        "Sit down, for as long as lunch takes." if not amy_alive:
            wait 5
            eat 40 me
            "I say that I am sorry to have kept him. Neither of us is who the other was expecting, and we are both too polite to bring it up. After a time I find that I have put the best of it on his side."
        "Clear the table.":
            give tin 2
            $ trust -= 1
            "When he looks back, he looks for some time. Then he collects the forks and the beakers, and picks up the tray, and starts down the hill the way we came, to get it again."
            return
    $ graham_lunched = True
    if graham_served:
        give tin 1
        "The meal that we gave him is still there, without a dent. He pushes it across with one finger. It is for later, at her desk."
    "Then he does something that I have not seen any of them do. He finishes. He puts one beaker inside the other, and wipes the tray with the napkin, and slowly, with a noise like a deckchair, lets down his arms."
    return
