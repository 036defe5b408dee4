# Short scenes: half way along a road, or at a camp. Each is played once at most.

label legs:
    card roadside if chapter == 1
    scene
    Amy "Are your legs doing this? Mine feel as if they've been put back in the wrong order."
    Me "Left, then right."
    Amy "Oh, is that it? I've been doing them alphabetically."
    "It is some way further on before I see that this comes to the same thing, and by then she is looking pleased with herself."
    return

label pelican:
    card roadside if chapter <= 2
    scene
    "We come to a pelican crossing. There is a tree growing out of the only car in sight. Amy presses the button, and we both stand there."
    Amy "How long do you think we should give it?"
    Me "Most of those buttons were never connected to anything."
    Amy "Don't. I've lost enough this week."
    return

label telephone:
    card roadside if chapter == 2
    scene
    "Amy goes into a telephone box and shuts the door. I watch her dial a long number from memory, and wait, and then talk for some time, winding the cord round her finger."
    Amy "Work. I said I wouldn't be in."
    Me "How did they take it?"
    Amy "Very quietly. I think I'm in trouble."
    return

label chemist:
    card roadside if chapter == 2
    scene
    "The chemist's has been stripped, except for one shelf. On it are a bandage, a brown bottle with no label, and a card: TAKE ONE THING. SOMEBODY IS BEHIND YOU."
    "We both spin round. Then we see what it means."
    menu:
        "Take the bottle.":
            give unknown_potion 1
            Amy "It smells of aniseed and regret. You first."
        "Take the bandage.":
            give bandage 1
            Amy "And the somebody gets the mystery bottle. I hope they like surprises."
    return

label library:
    card roadside if chapter == 2
    scene
    "The library has burned, all but the returns box. Amy puts her arm in up to the shoulder, and comes out with a book on keeping bees, seven years overdue."
    Amy "Somebody saw the end of the world coming, and thought, I'd better take that back."
    "She reads it as she walks, and for the rest of the day I am told things about drones, with meaning."
    return

label estate_agent:
    card roadside if chapter == 2
    scene
    "Amy has stopped at an estate agent's window."
    Amy "I could have any of these. I could have that one, with the island. Sixteen years I'd have had to save, for the deposit on the {i}garage{/i}."
    Me "Do you want to go and see it?"
    Amy "No. It's near a main road."
    return

label traffic_warden:
    card roadside if chapter == 2
    scene
    "Every car in the street has a ticket on it, and some have forty or fifty. We see him at the far end, grey, with one arm, working his way towards us."
    "We stand very still. He looks at our feet, and at the yellow line, and we move back on to the pavement, and he goes by."
    return

label brown_dog:
    card roadside either thread dog if dog and chapter >= 2 and chapter <= 4
    scene
    "There is something on the skyline, brown, roughly. When I stop, it stops, and takes an interest in a post."
    "Further on, in the exact middle of the road, somebody has left a bottle of water. It has tooth marks in the cap, and is wet all over."
    give pure_water 1
    "I say thank you to the landscape. The landscape scratches itself."
    return

label footprints:
    card roadside if wick_fed and chapter == 2
    scene
    "There are footprints ahead of us in the dust, small ones, in shoes that don't match. They go up to the door of every house, and come away again."
    "On one gatepost there is a chalk cross, and a drawing of some teeth. We go round by the next street, and hear something throwing itself at a door."
    Amy "That's not him paying us back, you know. That's just the interest."
    return

label pylons:
    card roadside if chapter == 3
    scene
    "The pylons have all knelt down in the same direction. We walk along the line of them for an hour."
    Amy "I spy, with my little eye, something beginning with D."
    Me "Dust."
    Amy "Your go."
    Me "I spy something beginning with M. It's more dust."
    return

label cow:
    card roadside if chapter >= 3 and chapter <= 4
    scene
    "A cow is looking at us over a gate. We count its legs, and get an answer that we can live with. Then it yawns, and goes on yawning, a good way down its neck."
    Amy "Don't pet anything."
    Me "I wasn't going to."
    Amy "I was talking to myself. It's got such nice eyes. It's got such a lot of them."
    return

label standpipe:
    card roadside either if chapter == 3
    scene
    "There is a standpipe in the middle of nowhere, dripping. The navigator has a lot to say about the puddle, and less about the drip. A bottle would take three hours."
    menu:
        "Fill up from the puddle.":
            give radiated_water 1
            "It is faintly warm, and tastes like licking a battery. There is plenty of it, which is what people say about bad restaurants."
        "Wait for the drip.":
            wait 3
            give pure_water 1
            "It comes to four thousand and six drips. Before I go I tighten the gland nut, and then I think of whoever is next, and loosen it again."
    return

label shadow_on_the_wall:
    card roadside if chapter == 3
    scene
    "One wall of a farmhouse is standing. On it, in clean brick, is the shape of somebody up a ladder, and the shape of somebody holding the ladder."
    "Amy gets out the Guide, and then puts it away."
    return

label grey_hat:
    card roadside if tarry >= 1 and chapter <= 4
    scene
    "At the top of a rise I look back. Hours away, where we last stopped, a grey speck is bending down to see what we left."
    Amy "Is he there?"
    Me "Nobody there."
    "She doesn't turn round. She walks a little faster, which she can't afford."
    return

label hungry_amy:
    card roadside if amy_hunger >= 65
    scene
    "Amy has stopped talking. It takes me half a kilometre to work out what the noise is, and it is that."
    Me "You're not to be polite about it."
    Amy "I'm not being polite. I'm saving the electricity. But if there's anything in that bag, I think it had better be soon."
    return

label limping:
    card roadside if hp < 45
    scene
    Amy "You're walking like a deckchair. Stop. Let me see."
    "I tell her that it is within tolerance. She looks anyway, and goes a bit white, and tears a strip off the hem of her coat."
    give bandage 1
    Amy "If you were a lift, what would you do?"
    Me "Put a sign on me."
    Amy "Sit down. Please. Just for a minute."
    return

label school:
    card roadside if wick and chapter >= 4
    scene
    Wick "Will there be school, at this dam?"
    Amy "Bound to be."
    Wick "I never minded that cage. You knew where you were."
    "But later I hear him behind us, going through his seven times table under his breath. He gets as far as six sevens, and goes back for a run at it."
    return

label honesty_box:
    card roadside either if chapter == 4
    scene
    "At the end of a lane there is a table with a pie on it, under a cloth, and a jam jar. PIES, ONE BANDAGE. WE ARE WATCHING. Underneath, smaller: WE ARE NOT REALLY."
    menu:
        "Just take the pie.":
            give smoked_meat 1
            $ trust -= 1
            "Nobody shouts. When I look back, a very small girl has come out of the hedge and is looking into the jam jar, and then underneath it."
        "Leave a bandage, and take the pie." if bandage >= 1:
            take bandage 1
            give smoked_meat 1
            "It is the first shopping that I have done in two years. I catch myself waiting for the receipt."
        "Leave the pie for somebody else.":
            "I straighten the cloth. Behind the hedge somebody lets out a breath, and a small hand comes through with a bottle of water. They were, really."
            give pure_water 1
    return

label washing_line:
    card roadside if chapter == 4
    scene
    "Across the valley somebody has hung out sheets. We stop and look at them as people used to look at cathedrals."
    Amy "Think of it. You'd have to believe you'd be there in the afternoon, to get them in."
    "A speck comes out and feels one, and goes in again. Not dry yet. We walk on, greatly encouraged."
    return

label thirteen_across:
    card roadside if chapter >= 3
    scene
    "Amy has found half a newspaper in a hedge. She skips the front, which is one word, and does the crossword as she walks."
    Amy "Goes up and down all day and gets nowhere. Four letters."
    Me "I'm not going to dignify that."
    Amy "It's yo-yo. You're so vain."
    return

label slow_step:
    card roadside alone
    scene
    "I am making very good time. It takes me an hour to see why, and then I sit down on a wall."
    "There used to be a stop at every bakery window, every menu in a frame, every van with a picture of a pie on it. I used to look at my watch."
    "A little further on there is a burnt-out café. I stand and read the whole board, down to the extras."
    return

label good_joke:
    card roadside alone
    scene
    "I pass an undertaker's with a sign in the window: CLOSED DUE TO DEMAND."
    "I have turned my head, and got my mouth open, and even chosen the tone of voice."
    "I write it in the Guide instead. It isn't a restaurant, but I think she would have stretched a point."
    return

label wick_carries:
    card roadside alone if wick
    scene
    "Wick has started walking on my left, a little behind, and complaining about the scenery. It doesn't come naturally to him."
    Wick "That's a rubbish hill. Two stars."
    Me "You don't have to do that."
    Wick "Somebody's got to. You just look at things and let them get away with it."
    return

label first_fire:
    card campfire if chapter <= 2
    scene camp
    "It takes me sixteen matches to light the fire. Amy counts them, but not aloud, which I appreciate."
    Amy "I'm frightened to go to sleep. Isn't that silly? Last time I only meant to have a year."
    Me "I'll wake you."
    Amy "That's what they said. Do it by hand, will you? Don't rely on anything with a fuse."
    return

label why_sign:
    card campfire
    scene camp
    Amy "Why did you really sign up? Nobody gets frozen for the money."
    Me "My father died, and I cleared the flat, and then it was Saturday. I couldn't think what to do with it. And there were going to be more of them."
    Amy "I'd written 'nestling on a bed of' for the four hundredth time."
    "We look at the fire. It is, as it happens, a Saturday, and I have been busy all day."
    return

label last_meal:
    card campfire
    scene camp
    Amy "Best thing you ever ate. Go on. It's research."
    menu:
        "Say that I don't really notice food.":
            Amy "You notice every mouthful I take. You move your lips."
            "She writes something down, and puts her arm round it, like a child in an exam."
        "Chips, on top of a lift, at three in the morning.":
            $ trust += 1
            Me "Forty floors up, with a fitter called Dennis. We'd just got nine people out. There was too much vinegar."
            Amy "There you are, you see. It's never the food. That's the secret of the whole profession."
    return

label constellations:
    card campfire if chapter >= 2
    scene camp
    "With all the lights off, there is a ridiculous number of stars. Neither of us knows any of them, so Amy does them from scratch."
    Amy "That's the Toast Rack. That's the Lesser Toast Rack. That long straight one with nothing going on is you."
    "One of them is moving, steadily, from west to east, still relaying something to somebody. We both wave."
    return

label card_in_boot:
    card campfire if lied
    scene camp
    Amy "Why do you sleep with your boots on?"
    Me "In case of emergencies."
    Amy "Jo does that. Not boots, but she keeps her keys in her hand. You'll like her. You won't at first."
    menu:
        "Leave the boot on.":
            "She turns over and goes straight to sleep. I can feel every corner of the card."
        "Take it off.":
            $ lied = False
            "She reads it by the fire. It has gone the shape of my heel."
            Amy "You let me eat her crackers."
            "She takes her blanket round to the other side. In the morning she is ready before I am, and has put the card in her top pocket, with the knife."
    return

label about_jo:
    card campfire if alder and not lied
    scene camp
    Amy "She cut my fringe once, while I was asleep. For a wedding. She said it had been bothering her."
    "I wait. She has the butter knife out, and is tilting it so that the fire runs up and down."
    Amy "That's all. It hasn't got a point. I'm just the only one who knows it now, and I wanted a spare."
    Me "I'll keep it somewhere dry."
    return

label wick_watch:
    card campfire either if wick
    scene camp
    "Wick asks for the first watch. I lie with one eye open, and see him go through the bag from top to bottom, and take out everything that we own, and look at it."
    "Then he puts it all back, rather better than I had it."
    Wick "I know you're awake. I just wanted to see what it was like, not to."
    Me "And what's it like?"
    Wick "Slow."
    return

label the_cage:
    card campfire if left_wick
    scene camp
    "Amy has laid the fire, and set out three stones to sit on. She sees it at the same moment that I do."
    Amy "It's for the bag. So that it doesn't get damp."
    "I put the bag on it. We sit there, the three of us, and nobody has much appetite, and I make her eat anyway. It was paid for."
    return

label my_share:
    card campfire if hunger >= 60
    scene camp
    Amy "Your stomach just said a whole sentence. When did you last have anything?"
    Me "I had something earlier."
    Amy "You had something on Tuesday. Listen. If you fall over, I can't carry you, and I can't work the tin opener. Eating is part of looking after me. Put it on your little list."
    return

label moths:
    card campfire either if lantern and pym
    scene camp
    "I trim Mr Pym's lantern. It has IMPERIAL HOTEL, NOT TO BE REMOVED on the base, and he has polished it so often that the NOT has nearly gone."
    "A moth the size of a tea tray comes and sits beside it, with its arms folded. Further out, other things have stopped to look."
    "I turn it down. Everything that is left in the world wants to be near a light. It is hard to hold it against them."
    return

label malcolm:
    card campfire if tortoise
    scene camp
    "Amy has the shoebox on her knee, with the lid off, not too near the fire."
    Amy "What do you think he's dreaming about?"
    Me "Lettuce. One lettuce. He's about half way there."
    Amy "If it comes to it, don't ask me. Just do it, and tell me it's a stock cube."
    return

label red_tag:
    card campfire if day >= 7
    scene camp
    "Amy is scratching a notch in the edge of her tag, as she does every night. It has begun to look like a small red comb."
    Amy "When it comes off I'm going to skip lunch. Just once, like a rich person. I'm going to say, do you know, I completely forgot."
    Me "And then what?"
    Amy "Then I'm going to have two."
    return

label two_cups:
    card campfire alone
    scene camp
    "I have made two cups again."
    menu:
        "Drink them both.":
            "She took it with three imaginary sugars. It is disgusting. I finish it, because she could not abide waste, and I feel slightly better, which I resent."
        "Leave hers on the wall.":
            give radiated_water 1
            "By the time I am ready to go, it has a skin of grey dust. I pour it into a bottle and bring it along. I am not ready to be the kind of person who tips it out."
    return

label report:
    card campfire alone
    scene camp
    "After an accident there is a form. I know it by heart, and most nights I fill it in. Nature of failure. Whether foreseeable. Name of the responsible person."
    "Tonight I get as far as the last box, which I had forgotten about. It says: Whether the equipment is to be returned to service."
    "I bank up the fire, and see to my feet, and set the navigator where I shall hear it. I suppose that is a yes."
    return

label reading_lesson:
    card campfire alone if wick
    scene camp
    Wick "Read us a bit. Not one of yours. One of hers."
    "I read him the title page. He follows with his finger, a word behind, and stops me at the long one."
    Wick "Everywhere. That's a lot, for one book. She'll need us to do some."
    "He sleeps with his back against my boots. I keep them very still."
    return
