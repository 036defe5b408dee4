# Chapter 2: the city.

label night_service:
    card 2 ruins day 9 km "A radio mast. A voice."
    scene city
    show amy at left
    centered "Night Service"
    "The radio station is on the nineteenth floor. I look into the lift shaft out of habit. Its certificate has my signature on it, and the car is still hanging there, perfectly level. I am absurdly proud."
    "We take the stairs. On the roof one solar panel has survived, and under it one receiver is talking to itself."
    Radio "...is Highwater. We are at the dam, at the head of the valley. We have eleven thousand people and a bakery. If you can hear this, you are not the last. This is Highwater..."
    Amy "A bakery. You heard that? She led with the dam, but she knew what she was doing."
    "A cloud is coming, and the battery is nearly flat. There is enough left to answer, or to hear the rest. Not both."
    menu:
        "Listen to the end.":
            $ forecast = True
            Radio "...weather. Beyond the river, grey wind, five days. The sick will need two meals. I say again, two meals. If caught out, try the lamp room at the signal box. If you are a man with a pram, come home. Disregard that. Out."
            Me "Two meals, kept back, after the river. And try the railway. Write that down."
            Amy "I'm putting it under Dress Code."
        "Send our names.":
            $ expected = True
            $ trust += 1
            Me "Highwater, this is two people. Walking. One of us is called Amy and would like to book a table."
            "The needle drops. No way to know if it went anywhere. Amy keeps her hand on the set until it is cold."
    "On the way down we find the newsreader's desk drawer, and eat nineteen floors' worth of throat pastilles."
    eat 15
    call stars
    review "The Radio Station" "Blackcurrant or menthol. Worth it for the view, and the voice."
    return

label wash_day:
    card 2 ruins day 8 km "A launderette. Clean rain."
    scene city
    show amy at left
    centered "Wash Day"
    "It rains, and for once the rain is clean. We stand every bucket in a launderette out on the pavement, and wash all we own, and sit in other people's dressing gowns watching it drip."
    "Nothing attacks us. I mend a strap. Amy pairs up the lost socks, for no reason, and lays them out along the machines in couples."
    Amy "I think it might be my birthday. I'm either twenty-six or twenty-seven, depending on whether you count being frozen."
    Me "For a lift you'd count it. Time in service."
    Amy "Do you ever not think about lifts?"
    Me "People get into a box with strangers and trust it to hold. All day long, without a thought. I liked being the reason they didn't have to think."
    "It is the longest speech I have made in years. The rain is easing. If we leave now, we leave with full bottles."
    heal 10
    menu:
        "Fill the bottles and push on.":
            give pure_water 2
            Amy "No, you're right. I'll have it later. They keep, birthdays."
        "Stay, and make a birthday of it.":
            $ trust += 2
            $ birthday = True
            wait 8
            eat 20 amy
            heal 15
            "I use the good water for tea, and stand a match in a cereal bar from the vending machine. I sing. It is a terrible noise, and she makes me do the second verse."
            call stars
            review "Suds, Mill Road" "Live music, regrettably."
    return

label between_floors:
    card 2 ruins day 10 km "A hotel. A bell, ringing."
    scene hotel
    show amy at left
    centered "Between Floors"
    "In the lobby of the Imperial Hotel I hear a sound that stops me like a hand on the collar. It is a lift bell. Somebody is ringing it with a spoon."
    "The car is a brass birdcage of 1928, stopped a metre above the floor. Inside are a camp bed, a lantern, some four hundred empty miniatures of jam, and a small old man in a pillbox hat."
    show pym at right
    Pym "Good day, sir, madam. I am afraid there is a slight delay."
    Me "How long have you been stuck?"
    Pym "Since Christmas luncheon. The guests became unlike themselves, and I closed the gate. I go out through the hatch on Tuesdays, for jam."
    Amy "You go out? And then you get back in?"
    Pym "The notice says to remain in the car until an engineer attends, madam."
    "It does. I know the man who wrote it. I look over the gate, and there is nothing wrong with it at all. It would open to one finger, and he has kept it polished, so he must know."
    Pym "I did hear they have a lift at the dam. Ninety metres, and nobody on the buttons. People just press them for themselves. But I expect it would be a long way, and there's a good deal of sky."
    menu:
        "Attend, as an engineer.":
            $ pym = True
            wait 5
            "I do the full annual. Ropes, governor, buffers, pit. It takes five hours, and Amy holds the lantern and asks him about famous guests. Then I write out a certificate on a doily."
            Me "This car is withdrawn from service. The attendant is released, with the thanks of the management."
            "He reads it all, including the date. He opens the gate with one finger, and sits on the edge, and we help him down."
            Pym "Mind the step. You had better have the lantern, sir. I shall take the porter's bicycle, and I should prefer not to see too much at once."
            give lantern 1
        "Tell him that he is safest where he is.":
            give tin 1
            Pym "Thank you, sir. That was my own feeling. It is a comfort to have it from a professional."
            "He passes us a week's jam, with the compliments of the hotel. All the way down the street we can hear the spoon."
    return

label allotments:
    card 2 dead_forest day 8 km "Allotments. A padlocked shed."
    scene woods
    show amy grave at left
    centered "First Earlies"
    "Thirty plots, all dug over by people looking for something, and one shed that nobody has got into, because it has a proper padlock. I take off the hasp. People never think about the hasp."
    "It smells of creosote and string. There is a deckchair, a spade with a bright edge, and on the windowsill, in egg boxes, nine potatoes putting out purple shoots."
    "A seed packet has been turned over and written on. THESE ARE NOT DINNER. THESE ARE NEXT YEAR. 9 MAKES 90. 90 MAKES 900. I HAVE MANAGED NOT TO AND SO CAN YOU. R. PATEL, PLOT 12."
    Amy "Where is he?"
    "I have already seen, through the other window. He is in the other deckchair. He is very thin, and he was sitting four feet from them."
    Amy "Oh, that's not fair. That's not a note, that's a hostage situation."
    Me "They'd boil in twenty minutes."
    Amy "With mint. There's mint, I trod on it. Why would he grow mint, if he didn't want us to?"
    "I take the spade. He would not have minded that, so long as it is cleaned after use."
    give spade 1
    menu:
        "Boil them, with mint.":
            eat 55
            "They are the best things I have ever tasted. We eat them with our backs to the window. It takes about four minutes to eat nine hundred potatoes."
            call stars
            review "Plot 12" "New potatoes, with mint. The proprietor did not join us."
        "Pack them in their egg boxes, for next year.":
            $ potatoes = True
            $ trust += 1
            "I tie up the boxes with his string. Amy adds a line to the seed packet, and props it on his knee. WE MANAGED NOT TO. IT WAS HORRIBLE."
            "She chews mint for the rest of the day, and doesn't speak."
    return

label unexpected_item:
    card 2 ruins 9 km "A supermarket. Food, and hounds."
    scene city
    show amy at left
    centered "Unexpected Item"
    "The shelves have been bare so long that there are birds' nests in Cereals. But Amy walks straight through, past the tills, and out by the plastic curtain at the back."
    Amy "Click and collect. I did a Christmas here. There's always one order that nobody comes for, and it's always put behind the cardboard crusher, because Darren couldn't be bothered."
    "And there it is, across the loading bay: one green crate, with a name on it. Mrs Ellery, between ten and eleven."
    Amy "God bless you, Darren, you idle lump."
    "She has said it rather loudly. Under the lorry at the far end, some things that I had taken for sacks lift their heads. They look at us. Then they follow our eyes."
    menu:
        "Run for the crate.":
            battle larder
            if won:
                give tin 1
                "Mrs Ellery had ordered salmon, a sherry, forty-eight batteries and a card saying SORRY YOU'RE LEAVING. The sherry has been substituted with bleach."
                Amy "She knew. Look at the date. She was getting ready, and she still did it in the slot."
                "At the bottom is a tube of cheese footballs. We eat them on the roof of the lorry, with our feet drawn up."
                eat 10
                call stars
                review "The Loading Bay" "Cheese footballs. Book ahead. Dogs welcome, apparently."
            else:
                "We watch from the top of the cardboard crusher. They eat the tins as well, with a noise that I shall not forget."
                Amy "That was my fault. I'm sorry."
        "Back out through the curtain.":
            "We go backwards through the whole shop. As we pass the tills, one of them, on what must be its very last volt, thanks us."
            Amy "There was going to be salmon in that. I could feel it."
    return

label the_tasting_menu:
    card 2 ruins 10 km "A grand restaurant. A cold room."
    scene hotel
    show amy at left
    centered "A Table at Lucien's"
    Amy "Stop. That's Lucien's. There's an eight-month waiting list. I used to walk past on purpose, with a sausage roll."
    "The cloths are still white. There are thirteen pieces of cutlery to each place, and a little stool for a handbag. Amy goes round not touching things."
    "From the kitchen comes a steady chopping. I look through the porthole. The chef is at his board, with nothing on it, and has worn it nearly through. Behind him is the door of the cold room, and something is smouldering in the pastry section."
    "When I turn round she has sat down, at the table in the window, and put the napkin on her knee."
    Amy "I'm only resting. I know there's nothing. I just thought I'd see what the chair was like."
    "If I go in there, there will be no sitting down afterwards. The whole street will hear."
    menu:
        "Put a cloth over my arm, and take her order.":
            $ trust += 2
            wait 2
            heal 10
            "I bring nine courses, on nine empty plates. I tell her what each one is, from the menu, pronouncing it as it is spelt. She sends back the turbot."
            Amy "Is the lamb local?"
            Me "It's very nearly in the room, madam."
            "She takes her time. She has the cheese. With the bill there is a real mint, in gold paper, and she looks at it, and bursts into tears, and has that too."
            eat 5 amy
            call stars
            review "Lucien's" "Very light. One leaves feeling that one could do it all again."
        "Go into the kitchen.":
            battle luciens
            if won:
                give smoked_meat 1
                give blowtorch 1
                "In the cold room is the end of a ham, as hard as a clog. I take that, and the thing he did the puddings with."
                "Amy has folded the napkin back into its swan. We leave by the bins, with the street filling up behind us."
                Amy "It wasn't that good a chair."
            else:
                "I come out through the wrong door of the two, and collect her on the way past. She still has the napkin."
    return

label call_out:
    card 2 ruins 8 km "My old depot. Tools."
    scene city
    show amy grave at left
    centered "Call-Out"
    "I hadn't meant to come this way. My mug is on its hook."
    "On the wall of the depot is the board: every lift we look after, six hundred and four, each with a little flag that drops when somebody presses the alarm. It is all mechanical. It stays as it was until a person resets it."
    "Two hundred and twelve flags are down."
    Amy "What does that mean?"
    Me "It means the power went off on a shopping day."
    "The day book is open. Dennis was on call. He has written in the first one at ten past two, and gone, and come back, and written RELEASED. Then the next. The writing gets bigger. He did thirty-one, on a bicycle, over four days."
    "The thirty-second has a time out, and no time in."
    Amy "You were asleep. You couldn't have."
    Me "It would have been my weekend."
    "His locker has his sandwich tin in it, and his big rucksack, and his key. The flags go back up with a thumb, one at a time, and you are supposed to say the address."
    if not drop_key:
        $ drop_key = True
        "I take his lift key. It is the same as mine, but shinier."
    menu:
        "Take the rucksack, and go.":
            if not rucksack:
                give rucksack 1
            "I shut the day book, and lock up behind us, and put the door key through the letter box."
            "Amy starts to say something at the corner, and again at the lights."
        "Reset the board first. All of it.":
            wait 5
            $ trust += 2
            if not rucksack:
                give rucksack 1
            "Albion House. Albion House, goods. The Eye Hospital. Marlowe Court, odd floors. Marlowe Court, even floors."
            "Somewhere in the sixties my voice goes, and Amy reads them out instead, and I do the thumb."
            "Then it is a clear board. I write the date in the book, and we leave."
    return

label the_pharmacy:
    card 2 ruins 9 km "A pharmacy. Dogs."
    scene city
    show amy at left
    centered "Keep Out of Reach"
    "The shutter is up by the height of a dog. Outside it, on top of a telephone box, sits a woman in a crash helmet, knitting."
    Carrier "Three of them. They take turns to sleep, which is more than I can. Are you going in? Only I've been up here since Thursday."
    Amy "What do you need?"
    Carrier "It's not for me, I'm the carrier. It's for the dam. Their drummer's got a chest, and they've put it out on the wireless twice, so it must matter. Brown bottle, behind the counter. I'd pay you, but I've eaten the pay."
    Me "Why does a dam need a drummer?"
    Carrier "I don't open the parcels, love."
    "I lie down and look under the shutter. There are bandages, right at the front, that I could reach from here with an umbrella. The brown bottle is at the very back, on a shelf, above six eyes."
    menu:
        "Hook out what I can reach.":
            give bandage 1
            "Something takes hold of the other end of the umbrella, thoughtfully, and lets go."
            Carrier "No, I don't blame you. I'll give it till the end of this sleeve."
            Amy "What's it going to be?"
            Carrier "It was going to be a sock."
        "Go in for the brown bottle.":
            battle pharmacy
            if won:
                $ drummer = True
                give bandage 2
                "It says MAY CAUSE DROWSINESS. DO NOT OPERATE MACHINERY. She climbs down, one knee at a time, and puts it in her helmet, and puts the helmet back on."
                Carrier "I'll tell them who. Who?"
                Amy "The Guide. We're a publication."
                "She has a moped behind the bins. It has no engine, but she sits on it and walks, and is out of sight surprisingly soon."
            else:
                "I come out under the shutter like a letter. The woman moves her wool so that we can climb up, and we stay there until they lose interest."
                shelter 3
    return

label the_nativity:
    card 2 ruins day 8 km "A school. Harvest tins."
    scene city
    show amy grave at left
    centered "Indoor Play"
    "ST BRIDE'S INFANTS, and on the gate, in beautiful round letters: PLEASE DO NOT DISTURB THE CLASS. We go round by the windows."
    "There are twenty or so, on the carpet, cross-legged. Some have tea towels on their heads, and one is a star. They are grey, and perfectly quiet. On a very small chair in front of them a living woman is holding up a picture book."
    "She sees us, and goes on to the end of the page, and comes to the window backwards, still reading."
    Teacher "And the bear said, who are you, and what do you want? Don't stop smiling. They're good as gold so long as there's a story."
    Amy "When do you sleep?"
    Teacher "They have a nap at two. Twenty minutes, said the rabbit. There's a whole harvest festival in the hall, and you may take one thing, nicely. Or two things, if one of you would read for a bit."
    "Her eyes are like holes in snow. She turns the page without looking."
    Me "You could just climb out. We'd help you down."
    Teacher "Their parents haven't come yet."
    menu:
        "Climb in and read, so that she can sleep.":
            wait 9
            hurt 10
            give tin 1
            eat 15
            "She is asleep before she reaches the floor. Amy does the bear for five hours, until her voice goes. Then I do the only thing I know by heart, which is the Lifting Operations Regulations."
            "At Schedule One the star gets restless and bites me through the boot. I do it with more expression."
            "When the teacher wakes, she lies looking at the ceiling for a moment, with a young face. Then she holds out her hand for the book."
        "Take one thing, nicely.":
            give radiated_cake 1
            "It is a loaf in the shape of a wheatsheaf, with a mouse on it. As we cross the playground she has got to the end, and there is a sort of stirring, and she says, shall we have it again?"
    return

label the_lido:
    card 2 fallout day 7 km "A lido. Fish, that tick."
    scene fallout
    show amy at left
    centered "No Petting"
    "Somebody has emptied an aquarium shop into the lido, to give them a chance, and they have taken it. The water is as green as a billiard table. The goldfish are the size of spaniels."
    "The navigator sounds like a football rattle."
    Amy "No running, no bombing, no petting. Well, that's one of them broken."
    "In the high chair sits the lifeguard, swollen up like a lilo, with his whistle grown into his lip. He turns to follow the fish. On the rack under him is a long ash pole with a brass hook, for getting people out."
    Me "I could have a fish from the shallow end, without his seeing. It would be about as good for us as eating a watch."
    Amy "And the pole?"
    Me "He'd see that."
    "A goldfish comes to the side, and puts its chin on the tiles, and looks at Amy with the expression of one who has always been fed by ladies."
    Amy "Not that one. One I haven't met."
    menu:
        "Take the boat hook, and fish properly.":
            battle lido
            if won:
                give boat_hook 1
                give radiated_meat 1
                "He goes off with a last long note on the whistle. All over the pool, the fish get out of the deep end."
                "I hook a stranger. It is orange all the way through."
                Amy "Put it in the bag. I don't want to look at it."
            else:
                "We run, in spite of the notice, and are whistled at for three streets."
        "Scoop one from the shallow end, and go.":
            give radiated_meat 1
            "I use a waste-paper basket. It weighs as much as a toddler, and is warm, which a fish should not be."
            Amy "Is it still looking? Don't tell me. Let's go."
    return
