# Chapter 2 of the spine: the city.

label black_christmas:
    scene store
    centered "Black Christmas"
    if retold and way == 1:
        "Every shop in the high street is having a sale. EVERYTHING MUST GO, they say, and it has."
    elif retold:
        "The gasworks has a board at the gate: THIS SITE HAS GONE 212 DAYS WITHOUT AN ACCIDENT. Behind it there is no site. The navigator ticks all the way across, like something cooling."
    elif way == 1:
        "The high street has been looted, by people who knew what they wanted. The jeweller's is untouched. But somebody has gone through the wall of the baker's with a car, and somebody else has been over the floor afterwards with a wet finger."
    else:
        "The gasworks is a ring of iron with nothing in it. Grey flakes are coming down out of a clear sky, and they settle on my sleeve without melting. The navigator ticks at each one. I take it for a fault in the navigator, for as long as I can."
    if not amy_alive:
        jump christmas_alone
    show amy at left
    if retold:
        "We try the department store for a newspaper. There are none, but outside the grotto is a pillar box for letters to the North Pole, and Amy has thin arms."
        "DEAR FATHER CHRISTMAS, THE WAR IS OVER, IT WAS 9 DAYS. WE HAVE TO CALL IT THE FISSION. DAD SAYS THERE IS A SICKNESS IN THE DEAD PEOPLE BUT IT CAN'T GET OUT. I WOULD LIKE A BIKE."
        "The next is in the same crayon. IT GOT OUT ON CHRISTMAS DAY. FOUR OF US HAVE TURNED, AND THE CAT. I AM THE OTHER ONE. NEVER MIND ABOUT THE BIKE."
        Amy "She's drawn a stamp."
        "She posts them both again, and listens to them land."
        Amy "I've got a sister in Alder Street. I'd like to pop in. It needn't be a thing."
        Me "We'll pop in."
        "The flap has been heard. In the grotto somebody large and red gets up to see who is next, and one of the reindeer turns out not to be wired to the others."
    else:
        "The department store still has its decorations up. A plastic reindeer lies across the perfume counter. Along the wall, somebody has written the news in lipstick, for latecomers."
        "THE WAR LASTED 9 DAYS. THE SICKNESS GREW IN THE DEAD. ON CHRISTMAS DAY 4 IN 5 OF US TURNED. THE ANIMALS TOO. THE ARMY SAYS THIS IS YEAR 00 NOW. T.F., FOR THE FISSION."
        Amy "Four in five."
        "I watch her count something on her fingers. She gets to five, and starts again, and picks a different finger to be the one."
        Amy "My sister lives on the way. It's more or less on the way. Is it on the way?"
        Me "I'll make it be."
        "Behind us, in the grotto, something that has been sitting in the big red chair for a year gets up."
        "So does something that I had taken for another reindeer."
    battle grotto
    if retold and won:
        Amy "I sat on his knee once. I asked for a deep-fat fryer."
        Me "Did you get it?"
        Amy "No. So that's that settled."
    elif retold:
        "We leave by Haberdashery, Luggage and a window."
        Amy "I knew I hadn't been good, but I'd no idea."
    elif won:
        Amy "You just killed Father Christmas."
        Me "He was a seasonal employee."
        "Then my knees go. While they are coming back she finds a ruler in Stationery, and leaves the right money on the till."
    else:
        "We leave through Stationery at a run. Three streets on, Amy finds she is holding a ruler."
        Amy "I've never stolen anything before. Is it always this tiring?"

label bus_shelter:
    scene shelter
    show amy at left
    if retold:
        "Somebody has hidden a tin of peaches behind the timetable in a bus shelter. Amy drinks the syrup like a person being forgiven, and I am left with the arithmetic. Seven slices."
    else:
        "We stop in a bus shelter. There is a tin of peaches under the seat, and Amy will not let me open it until she has ruled a margin."
        "There are seven slices. I have counted twice, hoping for an even number."
    menu:
        "Cut the odd slice exactly in half.":
            eat 20
            if retold:
                Amy "Lengthways. You did it {i}lengthways{/i}."
                Me "One end is always better."
            else:
                Amy "You measured that."
                Me "It's within tolerance."
        "Give her four, and say I had one already.":
            eat 25 amy
            eat 5 me
            $ trust += 1
            $ peach = True
            if retold:
                "I chew for a while, to support the story. She lets me finish."
            else:
                "She looks at me, and at the tin, and eats the fourth slice very slowly."
    call stars
    if retold:
        review "The Number 41 Bus Shelter" "Peaches. Well served by public transport."
        "Behind us a torch is going through the department store, floor by floor, leaving nothing. A man in a grey hat comes out, and looks at our footprints, and at his watch. We had better get to things before he does."
        Amy "I think that's Mr Tarry. He's all through the visitors' book. He came every Sunday, to look at me, and he always put the same comment."
        "She shows me. It says: Not yet."
    else:
        review "The Number 41 Bus Shelter" "Airy. Short menu. The waiter is gloomy but means well."
        Amy "Somebody's signed this book every Sunday for a year. A Mr Tarry. Purpose of visit, waiting."
        "Some hours back along the road there is a grey hat. It goes in at every door that we have not tried, and I do not think that it leaves anything."
    pursuer follows
    return

label small_hands:
    scene car_park
    centered "Small Hands"
    $ wick_met_amy = amy_alive
    $ empty_handed = meals < 1
    if retold:
        call the_attendant
    else:
        call the_wrist
    menu:
        "Let him keep it." if meals >= 1:
            take meals 1
            $ wick_fed = True
            if retold:
                Me "That's the pound."
                Wick "It's more than a pound. I haven't got change."
                Me "Then you'll have to owe it."
                "It is the first thing that has frightened him. He says that he will pay it back, and that nobody is to die in the meantime, and runs."
                if amy_alive:
                    Amy "I could have eaten that, and then him. I'm glad we didn't. I'm only keeping you informed."
            else:
                Me "Chew it, at least."
                Wick "Why? What d'you want?"
                if amy_alive:
                    Amy "A review. Marks out of five."
                    Wick "...Three. It's a bit stolen."
                else:
                    Me "Nothing. It was spare."
                "He backs off into the dark. Then, from a safe distance: he doesn't owe us anything, and he always pays what he owes."
                if amy_alive:
                    Amy "That was tomorrow, you know. That he's just walked off with."
                    Me "I know what it was."
                    Amy "I'm not complaining. I just like to see a day out properly."
        "Let go of his wrist." if meals < 1:
            if retold:
                Wick "Is that all you've got? Who's supposed to be looking after you?"
            else:
                Wick "You want to get some food, mister. It's embarrassing, robbing that."
        "Turn out his pockets.":
            give radiated_cake 1
            $ trust -= 1
            if retold:
                "He holds his arms out without being told. What is his own comes to a piece of cake, in a clean sock, with a hole in the top for a candle. He waits to see if there will be anything else, and says good night."
                if amy_alive:
                    Amy "I wonder when it is."
            elif empty_handed:
                "It is a piece of cake, with one bite gone. He doesn't cry. He looks at me as if I were weather, and goes."
            else:
                "I get back what is ours, and a piece of cake that isn't. He doesn't cry. He looks at me as if I were weather, and goes."
            if amy_alive and not retold:
                Amy "That was for my sake, wasn't it? I wish it hadn't been."
    call stars
    if retold:
        review "The Car Park" "Moonlit. The attendant goes through everything with you."
    else:
        review "The Car Park" "Self-service."
    return

label the_wrist:
    if way == 1:
        "On the ring road one can be seen from a long way off, and all evening I have had the feeling that I am. Twice I turn round. There is nothing there but a wheelie bin, and the second time it is a good deal closer."
    else:
        "The park has got out. It is across the paths and half way up the bandstand, all dead, and it crackles at every step. So, a little way behind, does something that stops when I stop, and weighs about as much as a wet coat."
    "I have only sat down for a minute, but it is dark, and the bag is leaving. It is going very gently, an inch at a time, and there is a wrist attached. My finger and thumb meet round it."
    show wick at right
    Wick "I wasn't. It was already moving. I was stopping it."
    "He is about twelve, in a postman's jacket that reaches his knees. I ask him his name."
    Wick "Wick. What's it to you? I've got brothers. Six. They're just over there."
    if meals >= 1 and amy_alive:
        show amy at left
        "Over there is a car park, with nothing in it but the moon. Inside the jacket he has whatever he took for our supper, and I think of the red tag on Amy's wrist."
    elif meals >= 1:
        "Over there is a car park, with nothing in it but the moon. Inside the jacket he has my supper."
    else:
        "Over there is a car park, with nothing in it but the moon. There was no food in the bag for him to find. Something of his own is making a square shape in his pocket."
    return

label the_attendant:
    if way == 1:
        "Every sign on the ring road has been turned to point at the same car park. It has been done by somebody who had to stand on something."
    else:
        "Something barks in the shrubbery, and drives me off the path, into a car park. It is a good bark. It is only afterwards that I think: dogs don't stop to cough."
    show wick at right
    Wick "Evening. It's a pound to stop here, I'm the attendant. Look at that moon, though. No, keep looking."
    "He is about twelve, and mostly postman's jacket. It is a very fine moon. I go on looking at it, and reach down, and take hold of the wrist that is in the bag."
    Wick "That's not mine. That's one of my brothers'. There's six, and they'll all come if you touch Wick."
    Me "Is that your name?"
    Wick "It's off a shop. The rest had fallen down."
    if meals < 1:
        "He has been right to the bottom, and found nothing to eat, and seems shaken. There is a corner of something in his own pocket."
        return
    "The other hand has been and gone. Supper is under the jacket, and is the only part of him that sticks out."
    if amy_alive:
        show amy at left
        "Amy has pulled her cuff down over her tag."
    return

label alder_street:
    scene alder
    $ alder = True
    if not amy_alive:
        jump alder_alone
    show amy grave at left
    centered "Nine Alder Street"
    if retold:
        call the_examiner
    else:
        call the_green_door
    menu:
        "Say that the house is empty. She needs her strength.":
            show amy at left
            $ lied = True
            eat 15 amy
            if retold:
                Me "She's gone on ahead. Everything's switched off. This was in the bread bin."
                Amy "On foot? Well, she would. She'd never add to the traffic."
                "There are crackers in the glove box, and she eats them all, and brushes the seat. The card is in my boot. I go on to that foot as little as I can."
            else:
                Me "Nobody home. She left you this. She'll have gone with the army."
                Amy "Of course she has. She'll be running the place."
                "She finishes Jo's crackers on the doorstep, and talks the whole afternoon. The card is in my boot. It weighs about as much as a piano."
        "Give her the card.":
            $ trust += 2
            wait 8
            if retold:
                "I post it through the gap. She reads the front, and winds the window up. I stand with my back to the car, to keep people off, though there are no people."
                "It is hours before she thinks to turn it over. Then the horn goes, once, for a long time."
                Amy "I {i}knew{/i} I'd cleared that kerb."
                "She gets out, and puts the knife in her top pocket, and looks both ways, and we go."
            else:
                "She reads it twice. Then she sits down on the path and makes a sound I would give a great deal not to have heard. I sit down too. The shadow of the house goes over us and across the road."
                Amy "Eat something. That's her last words. The cow."
                "She puts the knife in her top pocket, like a pen."
                "Hours later she asks me whether the room was tidy, and I say that it was. She says that Jo will have done that specially, to make her feel bad."
    return

label the_green_door:
    if way == 1:
        "The avenues go on for hours, all named after trees. Amy talks the whole way. She tells me who lived where, and which of them had an extension, and as we get nearer she tells it faster."
    else:
        "The estate was designed to discourage through traffic, and it still does. Amy grew up two streets from here, and takes us down the same cul-de-sac three times. The third time, I see that she is doing it on purpose."
    "It was not on the way. The house has a green door and a wreath. Amy gets as far as the gate and finds that her lace needs tying, and then the other one."
    Amy "You go. You're good at looking at things. Her name's Jo. She'll be rude to you, it doesn't mean anything."
    hide amy
    "The kitchen is tidy. Upstairs, the bedroom is bolted from the inside, and I take the door off its hinges. Jo felt it coming, and saw to it that she would never hurt anyone."
    "She left a card on the pillow. AMES - IF YOU EVER THAW OUT. YOUR PRESENT IS IN THE BREAD BIN. DON'T COME UP. EAT SOMETHING."
    "I hang the door again, properly. In the bread bin there is a butter knife with a bow on it. Then there is nothing left to do but go outside."
    show amy grave at left
    Amy "Well?"
    return

label the_examiner:
    if way == 1:
        "Amy knows the avenues from Hallowe'en: who gave chocolate, who gave fruit, who lay on the floor with the lights off. All the curtains are drawn now. She says that it is nothing to go by."
    else:
        "Every road on the estate is a Close, and every Close has a bad camber. Amy says that her sister used to bring people here when she had taken against them."
    "Number nine has a green door, and a small clean car outside, parked exactly. Amy tries the driver's side, and gets in, and puts on the seat belt."
    Amy "Jo's a driving examiner. She's failed me twice. You go and knock, and I'll be the surprise."
    hide amy
    "There is a list on the fridge, all ticked. GAS OFF. BINS. AMY'S PRESENT. BOLT. The bolt is on the inside of the bedroom, and I have to take the door off. She had known that she was turning, and had pulled in, in good time, where it was safe to do so."
    "The card on the pillow says AMES - IF YOU EVER THAW OUT. YOUR PRESENT IS IN THE BREAD BIN. DON'T COME UP. EAT SOMETHING. On the back, smaller: THE SECOND ONE WAS A PASS."
    "The present is a butter knife. I hang the door again, all eight screws, and go down. Amy has the window open an inch, and is looking straight ahead."
    show amy grave at left
    Amy "How have I done?"
    return

label the_wall:
    scene buses
    centered "Made Safe"
    if retold:
        if way == 1:
            "The bus lane is for buses only, at any time, so I keep to the pavement. Up ahead something falls down, and then, after a pause for thought, falls down further."
        else:
            "Everything in the goods yard has been flattened, and then sorted: wood, metal, hardcore. The heaps are very neat. One of them is boots."
        "The city ends in a wall of buses, which was to keep the sickness in. There is one gap, with a notice. WE APOLOGISE FOR ANY INCONVENIENCE. PEDESTRIANS PLEASE USE CULVERT. YOUR FOREMAN TODAY IS, and the slot says KEITH."
        "Keith is four metres tall, and has the ball from his crane on a length of chain. He finished the job a year ago. Since then he has been keeping the site clear."
        "The buses on either side are badly chewed. Whenever the ball sticks in one, he has to bend down and work it loose, and I notice that he takes no precautions at all."
    else:
        if way == 1:
            "The thudding has been going on since morning. The puddles in the bus lane shiver at it, and I have fallen into step."
        else:
            "In the goods yard the thudding comes up through the rails. Every time, a little rust drops off the wagons, all together."
        "The army sealed the city with a wall of buses, three high. Somebody was sent to knock a way through, and he is still at it. His crane has died, so he has taken the ball off."
        "He comes up to the top deck, and has a hard hat on. He has made a very good hole. Now he stands in it, and demolishes whatever comes near. His lunch box is on the kerb behind him."
        "Nothing would get through that hat. But once the ball goes into a number 12 and sticks, and for some time he is only a man bending over."
    if amy_alive:
        show amy grave at left
        call talk_at_the_wall
        if retold:
            Amy "There's a little picture of a man using the culvert. I don't think he's going to make it."
        else:
            Amy "There's a culvert. I'm not recommending it. It's a long way round, and I can smell it from here."
    elif not retold:
        "There is a culvert, a long way round. I can smell it from here."
    menu:
        "Go through the hole, and the foreman.":
            if retold:
                Me "Keith? I've come to sign you off."
            else:
                Me "Excuse me. Could I see your permit?"
            battle foreman
            if won:
                jump foreman_felled
            if retold:
                "He has not been told about any inspection. I am shown off the site, along with part of a bus."
            else:
                "The ball takes the front off a number 9, just where I was. It will have to be the culvert."
        "Crawl out by the culvert.":
            pass
    wait 7
    hurt 8
    if retold:
        "Half way along there is a shopping trolley, coming the other way. Neither party has room to turn round, and I have to take it apart."
    else:
        "It is a metre high and two kilometres long, and not all of what is in it is water. Every few seconds the roof jumps, and a little brick comes down."
    if amy_alive and retold:
        Amy "Don't tell me what I've got my hand in. Tell me it's a flan."
    elif amy_alive:
        Amy "I'm only putting this in as a warning. And I'm not signing it."
    call stars
    if amy_alive and retold:
        review "The Culvert" "Intimate. It was not a flan."
    else:
        review "The Culvert" "Running water throughout."
    return

label foreman_felled:
    deed foreman
    give tin 2
    if retold:
        "It takes him some time to reach the ground. I write out a completion certificate, and tuck it in his hatband."
        "In his lunch box are two tins and a drawing of him, by somebody who thought that he was four metres tall even then."
        call stars
        review "Keith's" "Home cooking. Now open to the public."
    else:
        "He comes down in stages, from the top, inside his own footprint. In the lunch box, with his dinner, is a note. DO NOT STAY LATE. IT WILL STILL BE THERE TOMORROW."
        "I put his hat over his face. Beyond the hole there are no more streets."
        call stars
        review "The Hole in the Wall" "Packed lunches. Hard hats must be worn."
    return
