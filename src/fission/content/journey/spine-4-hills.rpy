# Chapter 4 of the spine: Pithead, and the goat farm.

label market_day:
    scene pithead
    if amy_alive:
        show amy at left
        centered "Market Day"
    else:
        centered "Down"
    if retold:
        call the_valuation
    else:
        call the_price_of_onions
    call stars
    if not amy_alive:
        review "Pithead" "Onions. You would have liked the shouting."
    elif retold:
        review "Pithead" "The crust was under weight, but so was the customer."
    else:
        review "Pithead" "A crust, from Colin. Lively."
    menu:
        "Go down the mine.":
            jump the_mine
        "Pay with two meals." if meals >= 2:
            take meals 2
            if retold:
                "She bites one, from habit, and lifts the chain."
            else:
                "She weighs them, and they go on the shelf behind her, where I can see them all the way into the tunnel."
        "Work the windlass.":
            jump windlass
    return

label the_price_of_onions:
    if amy_alive:
        "We smell Pithead before we see it: coal smoke, onions, drains. Six hundred people live round the winding gear of an old gold mine, and all of them seem to be shouting the price of something. Amy stands in the middle of it with her eyes shut."
        Amy "Somebody just called somebody a thieving old trout. Oh, I've missed it."
    else:
        "Pithead is six hundred people round an old gold mine, all shouting the price of onions. She would have loved it. I keep my elbows in, and go through without spilling."
    if wick:
        "Wick has put both hands in his armpits, and is walking along like that, sweating, past stall after stall."
    if way == 1:
        "The lorry road comes in by the weighbridge, where a boy chalks a number on my back. I am told that it is not personal, and that I have gone down since the bottom of the hill."
    else:
        "The old workings come out in the back of somebody's pantry. She moves a sack, without comment. It evidently happens a good deal."
    show assayer at right
    "The road to the dam goes through the hill, by a tunnel, and the tunnel has a woman in front of it with a pair of scales."
    Assayer "Tunnel, three nuggets. No nuggets, two meals. No meals, a shift on the windlass. Nuggets are down the shaft, with the holes and the Deputy. Holes blow. Deputy stinks. Advice, no charge."
    if amy_alive:
        Amy "You can't eat gold."
        Assayer "Highwater wants it for switches. Ounce of gold, sack of flour. Eat it every day. That's a red tag, that is. Bring her a crust, Colin. Put it down as breakages."
        eat 10 amy
    "I look at the cage that goes down the shaft. It was last inspected before I was born, by somebody who signed with a thumb. Three pieces of gold, then. With fewer, it's the windlass after all."
    if not amy_alive:
        Assayer "Man who wants to come up again, good risk. Man who isn't bothered, that's a lamp and a helmet I don't see back. Which are you?"
        "It is a fair question, and I give it a proper inspection."
        Me "I have a book to finish."
    return

label the_valuation:
    "Pithead is a gold mine with six hundred people on top. Somebody treads on my foot. I had forgotten that there could be so many people that one of them would have to."
    if amy_alive:
        Amy "Look, that woman's putting a turnip {i}back{/i}. She's had a look at it, and she doesn't want it. Oh, it's civilisation."
    if wick:
        "Wick has been robbed twice since the gate, and is going about with shining eyes, like a village organist in Rome."
    if way == 1:
        "I came up the lorry road behind a cart, and am charged for the shade."
    else:
        "I came in by the old workings, up a ladder, and have had to sign a paper to say that I am not ore."
    show assayer at right
    "The only way on is a tunnel. A woman sits across the mouth of it, with a pair of scales that she does not need."
    Assayer "Three nuggets, or two meals, or a shift with the mule. Nuggets are below. Feel a draught, that's a hole. Smell eggs, that's the Deputy. Went down on the day, to fetch the men up. Still fetching."
    if amy_alive:
        Amy "What would I go for? Just out of interest."
        Assayer "Coat, two onions. Boots, one. Contents, no market value. Colin, that crust's under weight. Can't sell it. Give it to the contents."
        eat 10 amy
    else:
        Assayer "You've come in light. Seven stone or so, on the left side. You're still walking round it."
        Me "Forty-four kilos."
        Assayer "Colin. Onion for the gentleman. No charge."
    "The cage hangs from a rope that has been mended with a smaller rope. I ask to see the certificate, and it is a recipe. I am to bring up three pieces of gold, or it's the mule after all."
    return

label windlass:
    wait 12
    hurt 10
    if retold:
        "The mule and I raise eleven tonnes of hill. He shows me where the floor is smoothest, and how to sleep on the side that can't be seen from the office. I have worked with worse, and they had vans."
    elif amy_alive:
        "I go round in a circle, with a mule. The mule has seniority, and takes the inside. Each time I come past Amy she is sitting a little lower against the wall, and has a smile ready."
    else:
        "I go round in a circle with a mule, and tell it everything. It is the right sort of listener. It has heard worse, and it keeps walking."
    return

label the_mine:
    enter cave pithead
    scene pithead
    show assayer at right
    if amy_alive:
        show amy at left
        if retold:
            "When the cage comes up, Amy is telling a small crowd that it is perfectly safe, and that I do this for a living. She has hold of the rope, low down, where she thinks that it doesn't show."
        else:
            "Amy is at the top of the shaft, where she has been the whole time, reviewing the same onion. She says she wasn't worried. She has written the word onion thirty times."
    else:
        "It is very dark and quiet, and nothing down there needs feeding. I had been afraid I would like it. But when the cage comes up into the noise and the onions, I notice I have been leaning towards them."
    if gold < 1:
        Assayer "Nothing, weighs nothing, buys nothing. Ride in the cage, no charge. Tunnel, one shift, same as before."
        jump windlass
    if gold < 3:
        Assayer "Short. Half a shift, and call it square. Mule's expecting you."
        wait 6
        return
    if gold < 5:
        give tin 1
        Assayer "Tunnel, paid. Both legs, I see. Dinner's thrown in, for both legs."
        return
    Assayer "Tunnel, paid, and over. One thing off the top shelf. Handling counts as buying."
    "There are two tins of ham, a keg of blasting powder, a pair of boy's boots and, in a jar of cold water, like a relic, something small and yellow."
    if amy_alive:
        Amy "I'm not looking at it. You must choose whatever's sensible. Is it salted? Don't tell me."
    menu:
        "The ham.":
            give tin 2
            if amy_alive:
                Amy "Quite right. I'd have despised you. Goodbye, my darling. Not you."
        "The powder, to be sent up to Highwater.":
            $ powder = True
            Assayer "Goes up on tonight's mule. They'll want it, from what I hear. Carriage free. Tell nobody."
        "The boots, for Wick." if wick:
            $ wick_shod = True
            $ trust += 1
            Wick "What do I have to do? Nothing? Is there a bit of paper that says they're mine? Can I have the bit of paper?"
        "The butter." if amy_alive:
            $ butter = True
            $ trust += 1
            "It is the size of a matchbox. She carries the jar in both hands, and will not hear of eating it. It is for when there is something to put it on."
    return

label goat_farm:
    scene farm
    if not amy_alive:
        jump farm_alone
    centered "Milk, Batteries"
    show okafor at right
    show amy at left
    if retold:
        call twelve_goats
    else:
        call the_pail
    call talk_at_the_farm
    eat 40 amy
    if retold:
        Okafor "There are fourteen more sites. I have told nobody, since nothing could be done, and I should like that confirmed. You have seen the mechanism. It was beyond repair?"
        "She has her pen ready. It took me one fuse, out of her own toaster."
    else:
        Okafor "What was it? I go through it every night. It was the controller, wasn't it? Something nobody could have mended."
        "It was a thirteen-amp fuse. There was one in the toaster."
    menu:
        "Say that nobody could have mended it.":
            give bandage 1
            give tin 1
            if retold:
                Me "The whole board had gone. I've never seen anything like it."
                Okafor "Beyond repair. Thank you. I shall close the file."
                "She loads us with dressings and dinner. As we go she is turning Four and Twelve out with the others, and they stand in the field, not knowing what it is for."
                Amy "She looks ten years younger. That's fourteen basements, that complexion."
            else:
                Me "The controller. It needed a part from Sweden. It only let go by chance."
                Okafor "Thank you. Then there's nothing to be done for the others, either. I think I might sleep."
                "She gives us what is in her bag, and the food that she had put by for the journey. Amy waits until we are through the gate."
                Amy "That was kind. I'm trying to work out who to."
        "Tell her that it was the fuse.":
            $ okafor = True
            if retold:
                "She writes it down. She asks me how it is spelt, although she has already spelt it."
                Okafor "And the time required?"
                Me "A minute, with a screwdriver. I used a teaspoon."
                Okafor "Thirty-six days is fifty-one thousand, eight hundred and forty minutes. You will excuse me if I do not give you supper."
                "From the top field we can see in at her bedroom window. She has got down a suitcase, and is standing looking into it."
            else:
                "I tell her. She asks me to say it again. Then she walks over to the wall and stands with her forehead against it, and a goat comes and eats part of her apron."
                Okafor "I made toast every morning. I stood there eating it, and wondering what on earth it could be."
                Me "It'll be the same fuse in all fourteen. A child could get them out."
                Okafor "Yes. Please go now."
                "There was to have been supper. We hear her start the milking again, on a goat that has been done."
    call stars
    if retold:
        review "The Goat Farm" "I can recommend Twelve."
    else:
        review "The Goat Farm" "Milk, on prescription. The management has a lot on its mind."
    return

label the_pail:
    if way == 1:
        "The drove road climbs all morning, and the grass along it gets shorter and shorter, until it is like a bowling green. Then the things that have been doing it come and look at us over a wall."
    else:
        "We follow the bell through the plantation, in the brown dark, and it keeps moving. It turns out to be on a goat. She leads us home, stopping at the corners, to see that we are coming."
    "A tall woman is crossing a yard full of goats, with a pail. She sees the tag on Amy's wrist, and sets the pail down very carefully, and then sits down next to it."
    Okafor "Twelve. Female, twenty-six, high dose. And four. I am Dr Okafor. I wrote the note."
    Amy "You packed the bag. You put in a tin opener, and a spare tin opener."
    Okafor "I stayed thirty-six days. I topped up the batteries. I read the manual twice. I struck the lid with a chair. There are fourteen other sites, and I was going to tell Highwater. I got as far as this."
    "She takes Amy's pulse, and stands over her while she drinks a pint of milk. Her hands know what they are doing, and the rest of her watches them."
    Okafor "You'll do. You oughtn't to, but you will. Somebody has been taking trouble."
    return

label twelve_goats:
    if way == 1:
        "All up the drove road there are notices, in a hand that we know. SHUT THE GATE. DO NOT RELY ON THE GATE. I AM SORRY ABOUT THE GATE."
    else:
        "The bell in the plantation is on a goat, and so is a luggage label. It gives her weight, and her temperature that morning, in a hand that we know."
    "There are twelve goats in the yard, and a tall woman is letting them out by number. Ten go through. Two she keeps back, and looks over, and looks over again, though they are much the fattest."
    Okafor "Four, you are off your food. Twelve. Twelve, look at me. How do we feel today?"
    Amy "A bit peckish."
    "It is some time before anybody moves, except the goats."
    Okafor "I am Dr Okafor. You were in my care. When your lids failed I remained for thirty-six days, and then I left a note. Patient is walking. Patient has {i}freckles{/i}. Drink this."
    "It is a pint of milk, from the other Twelve. Amy says that it is like meeting a pen friend."
    return
