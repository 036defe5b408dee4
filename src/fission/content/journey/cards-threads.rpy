# Threads that cross chapters: Mr Tarry, Lacey and the other sleepers.

label a_man_behind:
    card 2 ruins 7 km thread tarry "A man with food to spare."
    scene city
    show amy grave at left
    centered "A Man Behind"
    $ tarry = 1
    show tarry at right
    "He ought to be hours behind us. He is sitting on a garden wall, in the grey hat and a clean raincoat. Close to, it takes me a moment to see what is odd about him. He is not thin."
    Tarry "There is a footpath. I don't use it as a rule, but I like to introduce myself. Tarry. You're Amy. It's on the tag, under the number."
    Amy "What do you want?"
    Tarry "Forty-four kilos. You're getting cramp at night, in the left calf. The next thing is that you'll feel rather well."
    "She had not told me about the cramp."
    Me "Are you a doctor?"
    Tarry "No. I don't do anything. I walk behind. There is usually a good bag left over, and boots. And the other one doesn't want them, afterwards. The other one generally just sits down."
    "He takes two tins out of his raincoat and stands them on the wall, with the labels to the front."
    Tarry "These are for telling me which way you mean to go after the river. It saves me hurrying. I shan't come near. I have never laid a finger on anyone."
    "I wait for Amy to say something funny."
    menu:
        "Tell him: by the railway. Take the tins.":
            $ tarry_told = True
            give tin 2
            Tarry "The signal box, then. Thank you. That's about where I had thought."
            "He writes it in a small diary, on a page some way ahead."
        "Tell him nothing.":
            $ trust += 1
            Tarry "That's quite all right."
            "He puts the tins away, and takes out his watch. He is going to give us our start back, to the minute."
    return

label lost_property:
    card 3 desert 8 km thread tarry "A stocked hut. Neat footprints." if tarry == 1
    scene waste
    show amy grave at left
    centered "Lost Property"
    $ tarry = 2
    "HIGHWATER RELIEF, says the door of the hut. FOR TRAVELLERS. TAKE WHAT YOU NEED. Inside, the shelves have been emptied, and wiped."
    "So has the next hut, and the next, months ago. The same footprints go from each one, and lead us a long way back on ourselves, to a shipping container behind a hedge. It isn't locked."
    "Boots, in pairs, by size. Bags. Spectacles. And all the food from all the huts, most of it blown or mouldy, because it is far more than one man could eat. On a nail is a loop of string with eleven red tags on it."
    show tarry at right
    Tarry "You've come back to meet me. People don't, as a rule. Don't worry, I shall stop here until you have made it up."
    Me "You said you didn't do anything."
    Tarry "It says to take what you need."
    Amy "You don't need it. It's going bad. You don't even need the boots."
    Tarry "No, I don't."
    "He stands aside from the door, to show that he is not blocking it."
    Tarry "There's a moment when they stop looking for it. The face goes smooth. I was with my mother, and then I found that I wanted to see it again."
    Tarry "You may have anything you can carry, if you leave the string. If you touch the string, I have paraffin. I'd be sorry, but I would rather start afresh."
    "He has the matches in his hand already."
    if wick:
        "Wick, who would steal the pennies from a dead man's eyes, has put his hands behind him and backed out of the door."
    menu:
        "Take the food, and leave him his string.":
            give tin 2
            $ trust -= 1
            "I find two that are sound. He holds the bag open for me."
            Tarry "It makes no difference, you know. It only moves it along a bit."
        "Take the tags. Somebody should be shown them.":
            $ tags = True
            $ trust += 1
            hurt 8
            "It goes up with a soft thump. I get out with the string and most of my eyebrows. The tins go on bursting for an hour."
            "He stands and watches it with his hat off. Then he puts the hat on again and waits for us to start."
            "That night Amy reads all eleven, and copies the names into the front of the Guide."
    return

label a_quiet_word:
    card 4-5 dead_forest 7 km thread tarry "A dry barn. A grey hat." if tarry == 2
    scene camp
    centered "A Quiet Word"
    $ tarry = 3
    "I fall asleep in the barn without meaning to. It had not occurred to me that he might not. When I wake, Amy is not there, and somebody is talking on the other side of the wall, low and pleasantly."
    show tarry at right
    Tarry "He has lost nine kilos. You'll have noticed his belt. He gives you the larger half and turns it so that you can't tell."
    Tarry "He would be there by now, by himself. He'd be in a bed. I don't say it to be unkind. You've worked it out already, you're quick."
    Tarry "You needn't do anything. That's what people find so restful. You only say that you've had yours."
    "I wait for her to be rude to him. I lie there with straw in my ear, and wait."
    Amy "Does it hurt?"
    Tarry "Not after the second day."
    hide tarry
    show amy grave at left
    "When she comes in, I have my eyes shut. She kneels by the bag for a moment. Later I look, and there is a meal in it that I gave her, and watched her take away to eat."
    give tin 1
    if amy_hunger < 70:
        amy hunger 70
    Amy "Don't do anything for me, I've had mine."
    menu:
        "Say nothing. We need the meal.":
            $ trust -= 2
            Me "Good."
            "We walk on. She is very cheerful, and points out birds. He stays behind at the barn, and has a shave. There is no hurry now."
        "Put it in front of her, and sit down until she eats it.":
            take meals 1
            eat 50 amy
            wait 3
            $ trust += 2
            Amy "You heard. It's true, though. It's just arithmetic."
            Me "He's left out a term. I was asleep for a year because I couldn't think of anything to get up for. I wouldn't be in a bed. I'd still be in the pod."
            "It takes three hours. I have waited longer, for people to step across a gap. In the end she picks up the spoon."
            Amy "I'm going to live to be ninety, and I'm going to go to his funeral, and I'm going to review the sandwiches."
    return

label the_collector:
    card 2-5 desert 7 km alone "A man who wants to buy something."
    scene waste
    show tarry at right
    centered "Effects"
    if tarry:
        "For once Mr Tarry is in front. He is sitting on a milestone, with his diary open."
        Tarry "I missed it. I was quite near, too. I had stopped to see to my shoe."
    else:
        "The man in the grey hat has got in front, somehow, and is sitting on a milestone in a clean raincoat. He is not thin."
        Tarry "My name is Tarry. I walk behind people with red tags. I don't do anything. I found the place, but you had already filled it in."
    Tarry "You've kept the tag. It's in the book. I would like it, for the set, and I'll pay in tins."
    "I say nothing."
    Tarry "And I'd like you to tell me about the face. Just at the end. Whether it went smooth."
    "He has got out a pencil. He is not gloating. I have seen the same look on men at the end of station platforms."
    Tarry "You want to tell somebody. There's nobody else who will ever ask."
    "That is true."
    menu:
        "Sell him the tag, and tell him.":
            give tin 3
            $ sold_tag = True
            "He listens very well. He asks one or two questions, and they are the right ones. When it is over I feel a great deal better, and he thanks me, and puts it in an envelope."
            "I have never been able to remember it since. I only remember how I told it."
        "Tell him what she said about breakfast.":
            Tarry "That isn't what I asked."
            "I tell him what she said about the nurse. I tell him about the toast. I open the Guide, and start at the beginning, loudly, and when he gets off the milestone and walks away, I walk behind him."
            wait 3
            heal 10
            "I keep it up for six kilometres. He has started to run by the end."
    return

label services:
    card 3 ruins day 9 km thread lacey "Services. A pedlar with tins." if not river
    scene waste
    show amy at left
    centered "Services"
    show lacey at right
    "TIREDNESS CAN KILL, says the sign, and somebody has added, JOIN THE QUEUE. In the middle of the food court a man is rocking a pram full of tins."
    Lacey "Lacey, sundries, don't tell me, you're for the dam, so am I, squire, so am I, only I get as far as the river and I find I've turned round, eleven times now, it's a lovely walk."
    Amy "What's at the river?"
    Lacey "Bridge, squire, and thirty people on it, lovely people, dead on their feet. One law: steal food and it's the cage, speak up for a thief and it's all you carry. Told that to a lad yesterday, postman's jacket. He only asked where they kept it."
    "Amy and I don't look at each other."
    Lacey "And then it's your grey wind, and missy here wants two meals in the bag for that, and I'm not saying it to make a sale. I've seen those tags before. I've seen them on their own."
    "He gets out an envelope, gone soft as a handkerchief. It is addressed to The Marshal, Highwater."
    Lacey "That's the wife, that is, I popped out for cranberry sauce on the day and it all started and I ran, well, anybody would, only I ran the wrong way, and she's saved eleven thousand people since and I've got a pram, so there's a tin in it for you, if you'd play postman."
    menu:
        "Take the letter, and the tin.":
            $ letter = True
            give tin 1
            Lacey "Don't read it, there's no call, it's mostly the word sorry, and a bit about the boiler."
        "Tell him to deliver it himself.":
            $ lacey_sent = True
            $ lacey = True
            Me "It's a long way for an envelope. It's the same distance for you."
            Lacey "Twelfth time lucky, you mean? I'd have to oil the pram."
            "He keeps the tin. But when I look back from the slip road he has turned the pram upside down, and is spinning one of the wheels."
    return

label the_pram:
    card 4 desert day 9 km thread lacey "A hill. A squeaking." if lacey_sent or letter
    scene waste
    show amy at left
    show lacey at right
    centered "One in Four"
    "He is sitting at the bottom of the hill, on the verge, with a wheel in his lap."
    if letter:
        Lacey "Don't look at me like that, squire. I got to thinking I'd put the wrong thing about the boiler, and I came after you to change it, and next thing I knew I was over the river. Didn't even notice. Twelve goes, and I did it by accident."
    else:
        Lacey "Over the river, squire! Twelfth go! Shut my eyes and ran at it, sat out the wind under the pram, never felt better. And now look."
    Lacey "So that's that, that's a sign, that is. I'm not one to argue with a wheel. I'll just turn round, no hard feelings, and you can have what's left of the stock, I shan't want it going downhill."
    Amy "It's only the split pin. Even I can see it's the split pin."
    Lacey "It's a very bad case of it."
    "I can see the pin, too. It is in his waistcoat pocket."
    Lacey "She'll have got used to it, see. Me being dead. She'll have said nice things. And then I turn up, and she's got to take it all back."
    "At the bottom of the pram, under the tins, wrapped in a vest, is a jar of cranberry sauce."
    menu:
        "Ask for the pin, and push him up the hill.":
            if letter:
                "I give him back his letter. He can do the bit about the boiler in person."
            $ lacey = True
            $ letter = False
            wait 4
            hurt 6
            "It is one in four, for three kilometres. I push the pram, and Amy walks behind Lacey, so that whenever he turns round she is there, saying, yes?"
            "At the top you can see a glow on the clouds. He looks at it for a good while, with nothing to say, and it makes him seem quite a different shape."
            Lacey "You go on. I'll want a shave."
        "Accept the stock.":
            $ lacey = False
            give tin 2
            Lacey "There you go, and cheap at the price. No, it's a weight off. I was never going to be any good at the last bit."
            "He keeps the jar. When he thinks that we have gone, he gets out the pin and fits it, and the squeaking starts up, and gets smaller."
    return

label town_hall:
    card 2 ruins 9 km thread sleepers "A shelter. Stores, and a warden."
    scene city
    show amy at left
    centered "The Warden"
    "There is a shelter under the Town Hall, and on its steps somebody has been at work with chalk. It is the writing from the note at the laboratory."
    "GAVE THE LIST OF THE OTHER 14 SLEEPER SITES TO THE CHIEF WARDEN. HE SAID IT WOULD BE DEALT WITH IN ORDER. HE WAS SWEATING A GOOD DEAL. OUGHT TO GO BACK FOR IT. A. OKAFOR."
    Amy "Ought to."
    "I put my ear to the steel. A long way down, something heavy walks six paces, stops, and stamps a piece of paper."
    Amy "It's fourteen addresses. They might all be empty. You might get killed for some stationery."
    Me "If somebody had come round with a list, we'd have been out a year ago."
    Amy "I know. I only wanted it said, so that I can be unbearable afterwards. I'll hold the door."
    menu:
        "Go down into the shelter for the list.":
            enter dungeon shelter
            scene city
            show amy at left
            if won:
                $ addresses = True
                give riot_vest 1
                "He still had his armband on. I take the vest from the hook behind his desk. The list is in the tray marked PENDING, and has been stamped RECEIVED some nine thousand times."
                Amy "A leisure centre. A dental school. Underneath a garden centre. Twelve pods each, that's a hundred and sixty-eight. There's a column for remarks. This one says, snores."
                Amy "And I'm a sort of egg timer. It's all right, you can say. We get me to the dam first."
                Me "They'll keep. It's the one thing those pods are good at."
                "She folds it into the back of the Guide. Later I see she has been through it with the pencil, and put a small tick by the ones that would have had a café."
            else:
                "I come back up the steps a good deal faster than I went down. Amy shuts the door and leans on it. Below, after a pause, the stamping resumes."
                Amy "We'll say he was at lunch."
        "Leave it with the proper authorities.":
            Amy "Somebody else will have made a copy. People are always making copies."
            "We can hear him for two streets. Six paces, and the stamp."
    return

label snores:
    card 4 ruins 10 km thread sleepers "A garden centre. Somebody knocking."
    scene pods
    show amy grave at left
    centered "Hardy Perennials"
    if addresses:
        "It is on the list, and Amy has ticked it. We go through Water Features, and down some stairs marked STAFF."
    else:
        "We only go in to look at the café. But behind Water Features there are stairs, and coming up them, once a minute, is the chirp of a smoke alarm."
    "Twelve pods, under a red bulb. Eleven are dark and frosted, and humming to themselves. In the twelfth somebody is knocking, with both fists, and has been for some time."
    Amy "That's not how it's done. You're supposed to leave gaps."
    "I wipe the lid. He is large and pink, with a moustache. BASSEY, says the label. SNORES. He has a red tag."
    "The fuse box is where it was in ours. I can give him power to open. Or I can give him power to go back under, with the others, until somebody comes with a lorry and a kitchen. If anybody does."
    Me "If he comes out, he has to eat today. And tomorrow."
    Amy "I know how it works."
    "There is a welcome hamper on the wall, in a glass case, like a fire axe. It would get one person to the dam. It would be a great help to one person who is already on the way."
    "The knocking has stopped. He has seen our shapes, and is smiling, and smoothing his hair."
    if wick:
        Wick "He doesn't know about anything yet, does he? He still thinks there's shops."
    menu:
        "Put him back to sleep, and take the hamper.":
            give tin 2
            $ trust -= 1
            "It takes about a minute. He works it out after twenty seconds."
            "Amy keeps her hand flat on the lid until the frost has closed over. Then she writes on it, in the frost, BACK SOON, and we watch that close over too."
        "Let him out, and give him the hamper.":
            $ bassey = True
            $ trust += 1
            wait 3
            Bassey "Good morning! Are you the nurse?"
            "Amy tells him. She sits on the edge of the pod, and does it in order, and doesn't make any jokes until he needs one. I had not known that it could be done well."
            Bassey "All of it? Even Leeds?"
            "He won't be able to walk until tomorrow. We leave him the hamper, and an arrow on the floor. He insists that we have the little pot of marmalade."
            eat 10
            call stars
            review "The Garden Centre" "Marmalade, with a finger. Other guests may be in their pyjamas."
    return
