# The front door's two threads: the man in front in even printings, and the nurse from the brochure in odd ones.

define Letter = Character("Letter", color="#d2c3aa")
define Lovell = Character("Mr Lovell", color="#d2c3aa")
define Bev = Character("Bev", color="#d2c3aa")

default lovell = 0              # how many of his cards have been played
default lovell_rung = False     # he heard the church bell
default lovell_fed = False
default bev = 0                 # how many of hers
default bev_stocked = False     # we left her dressings
default bev_nursed = False

label a_man_in_front:
    card 1-2 ruins 8 km thread front_door "Gates, propped open. A letter." if journey.start == "front_door" and journey.printing % 2 == 0
    scene outskirts
    show amy at left
    centered "A Man in Front"
    $ lovell = 1
    "Every gate along this road has been propped open with a stone. A bramble has been tied back. On top of a pillar box there is a tin, and under the tin an envelope: THE YOUNG LADY, POD TWELVE."
    give tin 1
    Letter "Dear Miss, You will not remember me. We were queuing for the injection, and you said, go on, you've only got one bag."
    Letter "I have since seen the list. They did us alternately. I had the low dose, and woke on time, and have not had a day's trouble. It was yours."
    Letter "I have been back most weeks to look at the lid. On Tuesday it had begun to drip, and I found that I could not face you. So I have gone on ahead, and shall leave what I can. It is all spare."
    Letter "I shall have to hide the next, as there is a man about who takes things. You need not try anywhere with a ladder, a cellar or geese. I have never been able to manage them."
    Letter "Yours truly, G. Lovell (pod eleven). P.S. If you were to ring the church bell I should know that you had had it, but I expect it is out of your way."
    Amy "I do remember. It was a string bag. I was smug about it right up until they froze me."
    "The church is on a hill, and has lost its rope, and some of its stairs."
    menu:
        "Climb the tower, and ring it by hand.":
            $ lovell_rung = True
            $ trust += 1
            wait 3
            hurt 6
            "I do it with half a brick, through a year of pigeons. Amy calls up the number. She has twelve, and then, after some thought, eleven."
            "A long way ahead, very small, somebody rings a bicycle bell."
        "Keep to the road.":
            Amy "I'm not cross with him. I'd just have liked the chance to be."
            "The next gate is propped open too. By the state of the grass, he stood at it for a good while, facing the church."
    return

label all_spare:
    card 3 desert day 8 km thread front_door "A farm. A stone against the gate." if lovell == 1
    scene farm
    show amy at left
    centered "All Spare"
    $ lovell = 2
    "There is a stone against the farm gate, with an L chalked on it. He has been here, and he has hidden it well. The yard has a hayloft, a trapdoor, a shed in which several things are hissing, and a pen with a bull in it."
    Amy "He said where it wouldn't be. It was a sort of list. I lit the fire with it, because I knew that you'd remember."
    $ tried_loft = False
    $ tried_trapdoor = False
    $ tried_shed = False

# Every guess shows the same price, so that the prices do not give away the answer.
label all_spare_search:
    menu:
        "Try the hayloft." if not tried_loft:
            $ tried_loft = True
            wait 2
            "I move four tons of hay from one end to the other. Coming down, I notice that the dust on the rungs has only my own feet in it."
        "Try under the trapdoor." if not tried_trapdoor:
            $ tried_trapdoor = True
            wait 2
            "It is a cellar, with a metre of water in it. I go over the whole floor with my feet, and find a mangle."
        "Try the shed, and whatever is in it." if not tried_shed:
            $ tried_shed = True
            wait 2
            surprise
            "It is geese. They have had a year to think about it."
            battle geese
            Amy "Geese! That was one of them."
        "Try the pen, and the bull.":
            wait 2
            jump all_spare_found
        "Give it up." if tried_loft or tried_trapdoor or tried_shed:
            "I take the stone away from the gate, and then I put it back. I would not like him to think that we hadn't come."
            return
    jump all_spare_search

label all_spare_found:
    "I spend most of the time approaching. The bull has been dead since the spring, and has dried where he stood, leaning on the rail. There is a parcel hanging from one horn."
    give tin 1
    eat 25
    Letter "Dear Miss, Forgive the pencil, it seems to have got heavy. The biscuits are for now. I had a large lunch on Sunday, and could not look at them."
    if lovell_rung:
        Letter "I heard the bell. I have been living on it, rather."
    "He slept in the manger. There is the place where he had his fire, with no tin beside it, and a hand's length of leather, off the end of a belt."
    Amy "It isn't spare, is it? How do you give something to a person who's in front?"
    Me "You wait until he isn't."
    call stars
    review "The Bull" "Somebody else is paying, and I wish he would stop."
    return

label after_you:
    card 4-5 dead_forest 8 km either thread front_door "A gate, shut. A string bag." if lovell == 2
    scene woods
    centered "After You"
    $ lovell = 3
    "The gate is shut. It is the first that I have had to open since the laboratory, and I look about for the reason. He is lying on the other side of it, in a car coat, with the stone in his hand."
    "There are two tins in the string bag. He has tied it shut, with a great many knots, against himself."
    Lovell "Oh, dear. I'm in your way."
    if amy_alive:
        show amy grave at left
        Amy "Mr Lovell, it was a queue. I'd have let anybody in. I once let in a man with a trolley."
        Lovell "But it was yours, you see."
        Amy "And if I'd had it I'd have gone off in the minibus, and he'd have woken up by himself. Look at him. He'd still be in there, reading the fire notice."
        Lovell "It's kind of you to put it like that. Do take them. I should like to have finished."
    else:
        "He looks past me, and goes on looking, to give her time to come round the bend."
        Lovell "Did she get them?"
        Me "She knew who they were from. She remembered the bag."
        Lovell "Did she? Then you had better have these. I don't seem to be for anything now."
    menu:
        "Undo every knot, and argue until he eats.":
            wait 6
            eat 20
            "There are forty-four, and he has a reason for each. In the end he takes a spoonful, on condition that he is not the only one."
        "Accept them, and make him a present of three meals." if meals >= 3:
            take meals 3
            give tin 2
            "He can't refuse a present. He sees how it has been done, and looks for the way round it, and is still looking when he finds that he has eaten one."
        "Accept them, and thank him.":
            give tin 2
            $ trust -= 2
            Lovell "Not at all. There. That's quite all right, then."
            "He says that he will have five minutes, and then come on. I prop the gate open for him."
            return
    $ lovell_fed = True
    $ trust += 1
    "When he can stand, there is a difficulty at the gate."
    Lovell "After you."
    if amy_alive:
        "Amy goes through. He lets out a breath that he seems to have had in him for two years."
    else:
        "I pass the Guide through first, and set it on the wall. He takes off his hat to it, and follows."
    return

label soft_music:
    card 1-2 ruins day 8 km thread front_door "A hoarding. Candles, and tins." if journey.start == "front_door" and journey.printing % 2 == 1
    scene hoarding
    show amy at left
    centered "Posed by a Model"
    $ bev = 1
    "She is six metres high, on the side of a multi-storey, with a watch pinned to her front. WAKE TO SOFT MUSIC, it says, AND A NURSE. It is the one out of the brochure."
    Amy "There she is. And where were {i}you?{/i}"
    "Others have been asking. The pavement is all candle ends, and the bottom of the poster is feathered with notes. MY LEG. BABY WON'T FEED. COME QUICK, 40 CANAL ST."
    "Somebody has been answering, in eyebrow pencil. On the oldest it says SORRY, I AM NOT A NURSE, I ONLY DID THE PHOTO. Then, for a yard or so, PLEASE STOP. Then: HAVE YOU TRIED KEEPING IT CLEAN?"
    "By the far end it says CAME TUES. TOOK IT OFF BELOW THE KNEE. DOING WELL."
    "The last is pinned over the rest. GONE NORTH, TWINS. DRESSINGS WANTED, PUT IN BOX, CARRIER CALLS. DO NOT LEAVE ANY MORE FOOD, IT MAKES ME FEEL AWFUL."
    "They have, though. There is a tin, and a slice of cake."
    menu:
        "Take the lot. She doesn't want it.":
            give tin 1
            give radiated_cake 1
            $ trust -= 1
            "The tin has a label tied to it: FOR MUM'S CHEST. I untie that, and leave it on the pavement, under a candle."
        "Put a bandage in the box, and call the tin change." if bandage >= 1:
            take bandage 1
            give tin 1
            $ bev_stocked = True
            "It drops a long way, and hits the bottom of the box."
        "Boil a hotel's worth of pillowcases, and fill the box.":
            wait 4
            eat 25
            $ bev_stocked = True
            "I tear, and Amy rolls. We open the tin, as wages. All afternoon the big face looks down at us, like someone who has just been told to think of something caring."
        "Touch nothing. Let Amy leave a note.":
            $ trust += 2
            "She has had a complaint ready since the pod. She stands for some time with the pencil, reading other people's."
            "It says: NOTHING THE MATTER. JUST THOUGHT YOU MIGHT LIKE ONE OF THOSE."
    return

label in_her_own_words:
    card 3 desert 6 km thread front_door "A short cut. Rusty wire." if bev == 1 and not wick
    scene waste
    centered "In Her Own Words"
    $ bev = 2
    "I catch my shin on some wire. It is nothing, and I say so. I have no recollection of what follows, and give it from the Guide."
    show amy grave at left
    "{i}He said it was within tolerance. Later on he said it again, to a gatepost, and then he went down in sections, like an ironing board.{/i}"
    "{i}I want it noted that I did not panic until I had got him into the shade. I have never been the one who was standing up. You can see much too far.{/i}"
    "{i}So I did what everybody does. I wrote HIS LEG on a bit of card, and stuck it on the gate, and felt a fool, and she came round the corner on a bicycle. She is tiny. She still wears the watch. The hands are painted on.{/i}"
    Bev "Bev. I should say that I'm not a nurse. I did that and a sofa catalogue. Hold his foot, this is going to be disgusting."
    "{i}It was. She did it out of a book on horses, with eyebrow tweezers, humming. She says that people expect the humming.{/i}"
    if bev_stocked:
        heal 25
        "{i}The dressing was one of ours. It had come up by carrier. I recognised it, and nearly said hello.{/i}"
    elif hp > 30:
        hurt 12
        "{i}She had run out of dressings, and had to finish with a hot spoon. I am glad that he wasn't there.{/i}"
    shelter 8
    eat 25
    "{i}We got some soup into him, and I sat up. He talks in his sleep. It is all safe working loads, except that once he said, quite clearly, has she had anything. So I had something. It was no fun with nobody counting.{/i}"
    "{i}He is stirring. I shall say that I slept like a log.{/i}"
    show amy at left
    "I wake to soft music, and a nurse."
    call stars
    review "The Gatepost" "Soup. I dined alone, and don't recommend it."
    return

label the_nurse_is_in:
    card 4-5 desert 8 km either thread front_door "A bicycle, lying in the road." if bev == 2
    scene village
    centered "Please Take a Seat"
    $ bev = 3
    "She has got as far as a sheep pen, and is lying in it with her eyes half open. Outside there are five people on a wall, with a boil, a tooth, and so on. They have been there since yesterday. Each has brought something in a cloth."
    Man "There's a queue. She's just having a lie down."
    Me "She's ill."
    Man "She can't be. She's the nurse."
    "It is a bite on the wrist, from an ordinary child. She has drawn round the red with the eyebrow pencil, and put the time, and then again further up, and again. The last line is above the elbow. Beside it she has written OH."
    "The book on horses falls open at the place. It gives three treatments, and then it gives the address of a man who will come and take the body."
    menu:
        "Open it, and use the iodophor." if iodophor >= 1:
            take iodophor 1
            wait 2
            "I divide everything by nine, for the weight. She kicks just as it says."
        "Poultice it, with a bandage." if bandage >= 1:
            take bandage 1
            wait 4
            "It wants bran, hot, every twenty minutes. The man with the tooth turns out to have brought bran."
        "Put the queue to work, and sweat it out of her.":
            wait 9
            "I put the boil on firewood and the tooth on water. They are slow to start, like people asked to help push a bus. Then one of them takes off his coat and spreads it over her, and I have to stop the others at four."
        "See the queue myself, for the fees, and move on.":
            give tin 2
            $ trust -= 2
            "I tell them all to keep it clean. They go home much better. I stand her bicycle up against the pen, where she will be able to see it."
            return
    $ bev_nursed = True
    $ trust += 1
    eat 25
    if amy_alive:
        show amy at left
        "The cloths are undone, and shared out. The red goes back a line, and then another. Amy hums. It is the jingle of a sandwich chain, taken slowly."
    else:
        "The cloths are undone, and shared out. The red goes back a line, and then another. I hum. The only soft music that I know is what we put in the lifts."
    Bev "Are you the nurse?"
    "I am a lift inspector. I have the sentence all ready."
    Me "Yes."
    Bev "That's how it starts."
    return
