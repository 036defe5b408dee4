# Chapter 4: the hills and the settlements.

label the_glass:
    card 4 fallout day 6 km "A crater. Short, and beautiful." if not pithead
    scene glass
    show amy grave at left
    centered "The Glass"
    "This is where one of them came down. There was an airfield, I think. Now there is a shallow dish three kilometres across, green and smooth, and the wind has polished it. It is the most beautiful thing I have ever seen, and I would like to have words with whoever did it."
    "There is no way round. The navigator ticks faster, like a clock that has seen the time."
    if wick:
        Wick "You can slide on it. I haven't. That was somebody else."
    else:
        "Amy has not mentioned the bridge. She has not mentioned it so steadily that it has been like walking with a third person."
    "She has been upright for a day and a half, and her ankles are like pencils. At the edge she sits down and ties rags over her shoes, taking trouble with the bows."
    Amy "You've got your load-bearing face on."
    Me "You weigh less than the bag."
    Amy "I know what I weigh. I've been fed with a spoon for three days, and turned over like an egg. I'd like to get across one thing by myself. But I'll be slow, and it's ticking, so I'm asking you and not telling you."
    menu:
        "Carry her, and be quick.":
            eat 15 amy
            "It takes fifty minutes, and costs her nothing. Her chin bumps on my shoulder. I can see the two of us in the glass, upside down, and she is looking the other way."
            Amy "Thank you. That was very sensible."
        "Walk beside her, at her pace.":
            $ walked = True
            $ trust += 2
            wait 4
            hurt 8
            "It takes four hours. She falls twice, and I stand with my hands in my pockets, gripping the linings. Under our feet there are shapes in the green: a spanner, a wheel, a mug."
            Amy "There. Put that in the minutes."
    return

label windfall:
    card 4 dead_forest day 11 km "An orchard, in fruit."
    scene orchard
    show amy at left
    centered "Windfall"
    "In a fold of the hills the wind has missed an orchard. The seasons are as broken as everything else, and it is in fruit: small, sour, entirely ordinary apples. We lie under them and do nothing, with great attention."
    eat 25
    give meat 1
    if wick:
        show wick at right
        "Wick snares a rabbit with the usual number of legs. Amy is teaching him to read out of the Guide, so his first words are ADEQUATE and DAMP."
    else:
        "I snare a rabbit with the usual number of legs. Amy picks three apples, looks at them, and puts one back on the grass. Neither of us says whose it was."
    if lied:
        Amy "I'm going to bring Jo here. She'll say the apples are sour. I can't wait."
        menu:
            "Let her have the afternoon.":
                "She picks out a tree for Jo, and ties a bit of wool round it, so as to know it again."
            "Take the card out of my boot.":
                $ lied = False
                $ trust += 1
                wait 4
                "She reads it. She walks to the far end of the orchard and throws apples at a wall until she can't lift her arm. It is hours before she comes back."
                Amy "You don't get to decide what I can carry. You're not to put a little plate on me with a number."
                Me "No."
                Amy "It got me through the signal box, thinking she was there. I'm so angry that it helped."
    else:
        Amy "I forgot about Jo for a whole hour just now. Is that allowed?"
        Me "It's a rest period. They're compulsory."
        "She peels an apple with the butter knife. It takes ages. It is not that kind of knife."
    call stars
    review "The Orchard" "Sour. Go anyway."
    return

label visiting_hours:
    card 4 ruins day 10 km "A tidy village. A leaning fence."
    scene village
    show amy at left
    centered "Visiting Hours"
    "Nether Stowe has won Best Kept Village four times, and does not intend to stop. The verges are mown. At three o'clock a bell rings, and everybody comes out with a folding chair and walks to the tennis courts."
    "There are about forty of them inside the wire. They have clean cardigans on. The living set up their chairs along the tramlines, and tell them the news."
    show vicar at right
    Vicar "We do the cardigans with a sort of. On a pole. One doesn't suppose that they'll get, you know. It's only that nobody could think of a day when we would, as it were."
    Amy "Which is yours?"
    Vicar "By the net, in the blue. She never cared for tennis, which makes it all rather. Lately they will stand at the north end, what with the glow from the dam, and they do tend to lean, so that the."
    "I have noticed. I have also noticed the north posts, which are out of true by a hand's breadth and rotten at the foot. I give it a week."
    if wick:
        "Wick has gone right up to the wire. He is going along it slowly, looking at each of the women. Then he comes back, and says that he was counting them."
    Vicar "Ah. Yes, I was afraid you had that sort of. We have eight bell-ringers and a flautist, but as to putting in a post."
    menu:
        "Stay and put in new posts." if sledgehammer or spade:
            wait 3
            "With a proper tool they go in like drawing pins. I am done by teatime, and there is a pie."
        "Stay and put in new posts, with a croquet mallet." if not (sledgehammer or spade):
            wait 12
            "With a sledgehammer it would be an afternoon. With a croquet mallet it is twelve hours, a few inches from all those fingers. There is a pie, eventually."
        "Warn him, and keep moving.":
            $ loose = True
            Vicar "A week. Well, that's seven more, which is more than one had any. No, of course, you have the young lady to."
            "He walks us to the end of the village. Behind us the wire creaks, and somebody is explaining who has had a baby."
            return
    $ fence = True
    eat 30
    "Amy borrows a chair. There is one old man in the corner whom nobody has come for, and she reads him the Guide from the beginning, doing the voices."
    Vicar "If you should ever need anything rung."
    Me "Thank you."
    Vicar "I loved her very much."
    "It is the only sentence that I hear him finish."
    call stars
    review "Nether Stowe" "Pie, on a folding chair. Regulars are very well looked after."
    return

label bring_a_dish:
    card 4 ruins day 9 km "A wedding. Bring a dish."
    scene village
    show amy at left
    centered "Bring a Dish"
    "We come round a barn and are handed a ribbon each. Sixty people are standing along a table made of doors. The bride is wearing a parachute. The groom has one arm, and can't stop looking at her."
    Woman "Bride or groom? Doesn't matter, there's only the one side left between them. It's bring a dish. If you've not brought a dish, you can stand at the back and smell."
    "I look down the table. It is all swede. It has been mashed, sliced, grated, and in one case carved into a swan, but nobody is deceived, and it is very quiet for a wedding."
    Amy "Has anybody done a menu?"
    Woman "What for? It's swede."
    "Amy has a look that I have not seen before. It is the look of a lifeboatman hearing the gun."
    if wick:
        "Wick is already under the table, working his way towards the swan."
    menu:
        "Put a meal of ours on the table." if meals >= 1:
            take meals 1
            eat 60
            heal 15
            "It is cut into sixty pieces, with a razor. People hold theirs on their tongues. We are put at the top, next to the bride's aunt, and given swede until we creak."
            "Later there is a fiddle. I don't dance, and then it appears that I do."
        "Let Amy write the menu.":
            shelter 5
            eat 25
            $ trust += 1
            "She does it on a bedsheet, in soot, and reads it out from a chair. Velouté of winter root. Golden heritage medallions, nestling on a bed of themselves. Swan."
            "Somebody laughs. Then somebody asks if they might try the medallions, and somebody else says that they are better than the velouté, and there is an argument, and it is a wedding."
            Amy "Four years I thought that was lying. It's only laying the table."
        "Stand at the back, and then go.":
            "We hear the vows. They have left out the part about death, as being too obvious."
            return
    call stars
    review "The Wedding" "I recommend the swede."
    return

label the_competition:
    card 4 desert day 9 km "A walker, coming from Highwater."
    scene village
    show amy at left
    centered "The Competition"
    "One does not meet many people going the other way. He has a shooting stick, a waterproof cape and, on a string round his neck, a notebook."
    "Amy looks at his. He looks at hers."
    if wick:
        "Wick looks at the shooting stick, and I take hold of his collar."
    Crale "Crale. Crale's Ditches and Culverts. Where to sleep, from the dam to the sea. You'll be food, I suppose. Everybody starts with food."
    Amy "You've been to Highwater? And you {i}left?{/i}"
    Crale "One star. Noisy, overlit, and they make you join things. I was there nine days, and I was on two rotas. People kept asking how I was."
    Me "How were you?"
    Crale "I had a wife and three boys in the Midlands, and I prefer a ditch."
    "He turns over some pages. He has very small, clear writing, and has given a drain outside Stowe four stars and a rosette."
    Crale "I'll trade. I know where there's a dry one with a smoked hare up it. In return I want your first twenty pages. Not a copy, I haven't the paper. I shall use the backs."
    if tags:
        "The first page has eleven names on it. She could keep that one, he says."
    "Amy has put the Guide behind her back."
    Amy "It's only jokes. It's a hare. It's obviously a hare, isn't it? You decide, I'm too close to the material."
    menu:
        "Keep the Guide whole.":
            $ trust += 1
            Crale "No. I wouldn't have, either."
            "He reads it, though, standing in the road, right through, without a flicker. At the bus shelter he blows his nose."
            Crale "You overuse the word damp. Avoid the culvert at the next bend, it's occupied. Good day."
            Amy "He read it. Did you see? I've been {i}read{/i}."
        "Tear out the pages.":
            give smoked_meat 2
            $ trust -= 1
            "She does it herself, against the edge of a gate, to get it straight. The hare is where he said. So is the ditch, and it is excellent."
            "That night she starts writing them all out again from memory, very small, inside the cover. She can't get the bus shelter right."
    return

label last_post:
    card 4 ruins day 9 km "Wick knows the house's name." if wick
    scene village
    show amy at left
    show wick at right
    centered "Last Post"
    "There were forty letters in the jacket when Wick got it, and he has been delivering them, by matching the shapes. Thirty-nine have gone through the doors of empty houses. He has one left, and he has stopped at a gate."
    Wick "There's smoke. There's never been smoke. What do I do?"
    Me "The same."
    "The door opens before he can find the flap. She is seventy or so, in a man's slippers, with eyes like milk."
    Abara "That's the post. I know that jacket, it squeaks. You're very late, and you've shrunk. Read it to me, then."
    "It has a robin on it. Wick can read about nine words, and none of them is there. He holds it the right way up, and takes a breath."
    Wick "Dear Mum. I am all right. I have been in a cage, but some people got me out. I think about your house a lot. I bet it's warm. Sorry I took things. From your son."
    "Over his shoulder I can see that it is from a firm that services boilers."
    Abara "He always did write a nice letter. I'm Mrs Abara. I have a bed made up, and more beans than I can pick, and nobody to tell me when I've left the gas on. I don't suppose the Post Office could spare you."
    "Wick looks at me. For once he is not denying anything."
    menu:
        "Tell him that we need him at Highwater.":
            $ trust += 1
            eat 20
            Wick "Yeah. They'd be lost. He can't even nick things."
            "She gives us beans on the step. He goes in first and checks the gas, which has been off for a year."
            Wick "There might be another letter. In the spring. I'm only saying there might."
        "Tell him that the Post Office can spare him.":
            $ wick = False
            $ wick_home = True
            eat 20
            give tin 2
            "There are beans for us, and jars of them for the road. He comes down to the gate, and takes off the jacket, and doesn't know what to do with his arms."
            Wick "I'm not stopping. I'm just not going anywhere."
            "At the corner I find my watch in my pocket. I hadn't known that it was gone."
    call stars
    review "Mrs Abara's" "Beans. Reading aloud. Children welcome."
    return

label the_jacket:
    card 4 desert 8 km "Someone small is following us." if left_wick
    scene waste
    show amy grave at left
    centered "Return to Sender"
    "We wait behind a wall, and she walks right past it. She is about twelve, and grey with dust, and has a parcel. I know the jaw. I last saw it on a bridge."
    Girl "Dad doesn't know I've come. I sat the wind out in a pipe. He said to give you this. Not Dad."
    "It is the postman's jacket, folded small, with the sleeves tucked in."
    Girl "He put it out through the bars. He said it'd only get wet."
    "Nobody takes it, so she goes on holding it out."
    if wick_fed:
        Girl "There's a tin in the lining. It's for the lady. He said to say it's for the car park, and now you're even."
    else:
        Girl "There's a tin in the lining. He said it wasn't for you specially. He just didn't know anyone else."
    Amy "Did he say anything else?"
    Girl "He said he'd got six brothers coming."
    Girl "I do the brake, usually. It's my job, I oil it. Dad did it that time. He hasn't had his dinner since, he just puts it on mine."
    Girl "You had food, didn't you? I saw the bag."
    menu:
        "Say that Amy would have died.":
            Girl "That's what Dad says. Only with me in it."
        "Say yes.":
            $ trust += 1
            "She nods. It seems to be what she came for."
    give tin 1
    "I take the jacket. She wipes her hands down her front, and turns round, and starts back."
    "There are some letters in the pocket, for houses along the way. We deliver them."
    return

label the_taster:
    card 4 ruins 9 km "A cannery. Work for a taster."
    scene village
    show amy at left
    centered "Best Before"
    "The flood got into the cannery and took off all the labels. Now the village has ninety thousand bare tins. Some are peaches, some are dog food, and about one in thirty will kill you."
    Man "We open one, and somebody has a little bit, and we wait. That tells us the batch. It pays two tins a shift. We've a vacancy, as it happens."
    "There is a stool, a spoon and a bucket. On the wall is a row of photographs, with dates."
    if wick:
        Wick "I'll do it. I've eaten all sorts. I've eaten a candle."
        "We both say no, in the same voice, and he looks rather pleased."
    Me "I'll do it."
    Amy "You will not. You've got a palate like a doormat. I can tell you which factory a mayonnaise came from."
    Me "You've no reserves. If you get a bad one..."
    Amy "I shan't swallow a bad one, that's the whole point of me. Listen. You have found every single thing that I've eaten since I woke up. I've been carried about like a mouth. This is the one job left in the world that I'm qualified for."
    "She has already tucked a cloth into her collar."
    menu:
        "Take the stool myself.":
            hurt 25
            give tin 2
            $ trust -= 1
            "I pass nineteen batches. The twentieth tastes, to me, exactly like the others."
            "She holds the bucket. She is very good about it, and doesn't say a word, for several kilometres."
        "Hold her coat.":
            $ tasted = True
            $ trust += 2
            wait 7
            give tin 2
            "She sniffs, and touches it to her lip, and looks at the ceiling. Pilchards. Custard. Custard, but something has happened to it. No. Take that one outside and bury it, and the spoon."
            "Before long there is a crowd. She does sixty batches, and spits out every one, even the peaches, because a professional does. It has cost her more than it would to walk."
            "She takes her wages, and counts them, and hands them to me."
            Amy "Dinner's on me."
            call stars
            review "The Cannery" "Sixty courses. I was marvellous."
        "Say that we are not that hungry.":
            Amy "Speak for yourself."
            Man "Nobody is, the first time they come by."
    return

label the_hives:
    card 4 dead_forest day 9 km "Beehives. No veil."
    scene hives
    show amy at left
    centered "Runny or Set"
    "Six white hives in a clearing, and a noise like a substation. The bees have come through it all unchanged, except that they are now about the size of a thumb."
    "The keeper is sitting well back, with both feet in a bucket of water and a face like a bag of marbles."
    Beekeeper "Thake what you like. I've losht the veil. I've had an order in from the dam for a month, for their drummer'sh throat, and I can't get near."
    Amy "Couldn't you use smoke?"
    Beekeeper "They like it."
    menu:
        "Go in for a frame.":
            hurt 14
        "Leave them to it.":
            Beekeeper "Very shenshible. I shaid that, on Monday."
            return
    "I tuck my trousers into my boots and put a colander over my face. I am told that the thing is to move slowly and bear them no ill will. I manage the first."
    "I come back with one frame, dripping, as heavy as a paving stone. It is the colour of a church window. Amy has stopped breathing."
    if drummer:
        Beekeeper "Mind you, I did hear he'sh had shome linctush. But it all helpsh."
    else:
        Beekeeper "Carrier comesh by tonight. It'sh yoursh, you were shtung for it. I only mention the drummer. They sheem to think it'sh life and death."
    menu:
        "Eat it, here, with our hands.":
            eat 50
            heal 8
            "We eat the wax too. It goes into the blood like good news. Amy has it in her eyebrows, and lies on her back, and says several times that she takes it all back, she doesn't say what."
            call stars
            review "The Hives" "Honey. The staff are armed."
        "Send it up to the drummer.":
            $ drummer = True
            eat 8
            "He wraps it in dock leaves. We are allowed to lick the colander."
            Amy "He had better be a wonderful drummer. He had better do things with the little brushes."
            call stars
            review "The Hives" "I have licked a colander, and I would do it again."
    return
