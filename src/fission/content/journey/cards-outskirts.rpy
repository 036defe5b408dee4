# Chapter 1: the science park.

label gatehouse:
    card 1 ruins day 8 km thread dog "The gatehouse. Something whines."
    scene outskirts
    show amy at left
    centered "Don't Pet Anything"
    Amy "It could be a bank holiday."
    Me "It could."
    Amy "A really thorough one."
    "The gatehouse has a revolving door, and one quarter of the door has a dog in it. He has pushed until the mat rucked up, and now it won't go either way. He is brown, roughly. Someone has hung a pass round his neck that says VISITOR."
    Amy "The note said not to pet anything."
    Me "It didn't say anything about doors."
    "He is not foaming, or glowing. He has the look that I have seen through a great many gaps in a great many doors. He also has, between his feet, a tin of corned beef that he went in for and cannot open. I could hook it out under the glass and leave the rest alone."
    menu:
        "Hook out the tin, and leave the door shut.":
            give tin 1
            "It comes out on the third try, with a coat hanger. The dog watches it go. He doesn't bark. He lies down again in his quarter, in the shape of a slice of cake."
            Amy "He might have been dangerous."
            Me "He might."
            "It is the first time in nineteen years that I have walked away from a shut door with somebody behind it."
        "Fold the door back and let him out.":
            $ dog = True
            "There is a catch at the top of every revolving door that folds it flat. Nobody knows this. The dog looks at the gap, and at me, and picks up the tin and leaves at about forty miles an hour."
            Amy "That was our lunch."
            Me "They never say thank you. They say, about time."
            "At the end of the road he stops, and has a good look at us, and takes our number."
    return

label showroom:
    card 1 ruins day 9 km "A showroom. A locked fridge."
    scene outskirts
    show amy at left
    centered "Terms and Conditions"
    "The company kept its showroom out by the main road, where the customers wouldn't meet us. There is one pod on a turntable, lined with cream leather. SLEEP THROUGH IT, says the wall."
    Amy "Through what?"
    "The price is on a little card. I take it for a telephone number. Underneath it says TESTED ON REAL PEOPLE."
    Amy "That's us! We're real people. Oh, that's horrible. They knew something was coming, and we were the elbow in the bathwater."
    "Behind the desk is a map of the county with fourteen pins in it, besides ours. The addresses have been torn off."
    "TAKING THE LIST TO THE TOWN HALL. SOMEBODY OFFICIAL OUGHT TO HAVE IT. A. OKAFOR (DR)."
    Me "Fourteen more basements."
    Amy "They'll all have been let out. It'll just have been us that stuck. Won't it?"
    "I say nothing. When a part fails in one lift, I don't go home. I go and look at every other lift that has that part."
    "There is a tin of paint in the cleaner's cupboard, and a locked hospitality fridge. Amy can stay on her feet for about one of them."
    menu:
        "Paint directions, for anyone who wakes after us.":
            $ signs = True
            wait 2
            "I do it across the front window, a metre high. HIGHWATER THIS WAY. NOT FAR. Amy adds BRING A COAT, and we take the tin with us, and do every junction until it runs out."
            Me "We don't know it's not far."
            Amy "It's a menu. You're allowed to say hand-picked."
        "Break into the fridge.":
            give pure_water 1
            give radiated_cake 1
            "A bottle of water from a glacier, and a cake with WELCOME, SIR GERALD on it. Amy carries the GERALD. Behind us the window stays blank, and I try not to think of anybody standing in front of it."
    return

label control_group:
    card 1 ruins 7 km "The annexe. One lamp lit."
    scene pods
    show amy at left
    centered "Control Group"
    "Before they tried it on people, they tried it on things in order of size. We go down the row of little pods, mouse, rat, rabbit, beagle, and Amy stops looking in after rabbit."
    "At the end is a shoebox. It isn't plugged into anything. The card says SUBJECT ZERO. NO EQUIPMENT USED. OUTPERFORMING ALL OTHER GROUPS."
    "Inside, in straw, is a tortoise. I hold my watch glass to his nose, and after about a minute a very small patch of it mists."
    Amy "He's slept through it. He's the only one who actually got what it said in the brochure."
    Me "The roof's going. He'll be under it by spring."
    "There is a keeper's lunch in the locker, a tin of stew. There is a dry corner at the top of the bag that would take the tin or the box."
    Amy "I know what you're thinking, because I thought it first, and I'm ashamed of both of us. You're thinking he's also a sort of tin."
    menu:
        "Take the stew.":
            give tin 1
            "I put the lid back on the box, and move it under the strongest of the benches. It is not very strong."
            Amy "He won't know anything about it."
            "That is what they said about us."
        "Take the tortoise.":
            $ tortoise = True
            $ trust += 1
            Amy "We're not naming him. If we don't name him, it's just luggage."
            "I agree that this is sensible. A kilometre later I hear her lift the corner of the lid, and say, mind the bump, Malcolm."
    return

label minibus:
    card 1 desert day 8 km "Our minibus, in a ditch."
    scene outskirts
    show amy grave at left
    centered "The Other Ten"
    "It is the minibus that brought us. I remember the driver's tree-shaped air freshener. It got six kilometres, with the ten who woke on time, and then the road had a hole in it."
    "They went on by foot. They left a seating plan on the windscreen, with ticks, so that anyone who came could see who was all right. There are nine ticks."
    "The tenth is on the back seat, under everybody's coats."
    Amy "That's pod nine. She lent me a hair tie. She was high dose too, we were going to compare notes."
    "There is not a mark on her. It has been a dry year, and she looks like something made out of paper bags. On her wrist is a pale stripe, where a tag has been snipped off with scissors."
    Amy "How long did it take? You can tell things. Don't do the face."
    Me "They wouldn't have left her till it was over. There are three fires outside."
    Amy "Three days."
    "The coats are good ones. There is something in the pocket of the top one, something that a person put there for her, in case she should wake up wanting it."
    menu:
        "Bury her, coats and all.":
            wait 4
            $ trust += 2
            "We use the hubcaps. Amy does more than she should. At the end she takes the tie out of her own hair, and can't think where to put it, and puts it on the stick."
            "I add a tick to the seating plan. I don't know what else to put."
        "Go through the pockets.":
            give tin 1
            give bandage 1
            "It is rice pudding. There is a bandage too, in the third coat down. I put them all back in the order they were in."
            "Amy waits on the road."
    return

label exact_change:
    card 1 ruins 6 km "A vending machine. Company."
    scene outskirts
    show amy grave at left
    centered "Exact Change"
    "The gym has a vending machine, and the vending machine has, on its top row, hanging from the spiral by one corner, a self-heating chicken dinner. Somebody paid for it, and it didn't drop."
    "He is still here. He has his forehead against the glass, and a towel round his neck, and every so often he presses E4."
    Amy "Is he all right? Excuse me? He's a very funny colour."
    "He turns his head, and we both see that he has not been all right for a long time. He looks at us without interest. Then he presses E4."
    Amy "What's happened to him? What's happened to {i}everybody?{/i}"
    Me "I don't know. But he's been at that about a year, by the state of the button."
    "I could tip the machine, if he weren't in the way, and he will not care to be moved. Or there is a water cooler on the other side of the room, with nobody waiting."
    menu:
        "Take the water, and tiptoe.":
            give pure_water 2
            "The cooler says glunk. We stand like statues. E4, says the machine, E4, E4, and we go out through the changing rooms."
            Amy "I've been that man. Not the colour. But I've been him."
        "Move him, and tip the machine.":
            battle gym
            if won:
                give tin 1
                "It needs about five degrees. The dinner drops, and then, after a moment, forty pence."
                "I have never hit anybody before. I find that I have put the coins in his hand and closed it."
                Amy "It was his, really. We'll have to enjoy it. It would be rude not to."
            else:
                "He follows us as far as the turnstile, and hasn't got his card."
    return
