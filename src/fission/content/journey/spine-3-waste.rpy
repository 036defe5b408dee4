# Chapter 3 of the spine: the river, and the wind beyond it.

label the_toll:
    scene bridge
    if not amy_alive:
        jump toll_alone
    centered "The Toll"
    if retold:
        call the_geography_teacher
    else:
        call the_list_of_thirty
    # Eating the toll on the way to the bridge does not get out of it.
    $ gorged = meals >= 1 and meals <= 2 and hunger < 25 and amy_hunger < 25
    if gorged and retold:
        Tollman "Gravy on your cuff. Ate up at the bend, so there'd be less to hand in. That's the food, and a night on the nets."
    elif gorged:
        Tollman "You've just eaten. Both of you. They all do, at the last bend. So it's the food, and a night on the nets."
    $ spared = 0
    $ tried_hoist = False
    # Somebody who has been warned already thinks of the food first.
    $ warned = forecast or tarry > 0

label toll_terms:
    menu:
        "Keep the food. We were warned. Cross the bridge." if meals >= 1 and warned and not spared:
            jump toll_refused
        "Leave him. Cross the bridge." if meals < 1 and warned and not spared:
            jump toll_refused
        "Give him the seed potatoes from the allotment." if potatoes:
            $ potatoes = False
            $ spared += 1
            if retold:
                "He smells them. For a moment he looks like somebody who used to take thirty children to see a cliff."
                Tollman "One row out of six. Keep a meal."
            else:
                "He turns each one over, and counts the eyes."
                Tollman "That's a row. He ate six rows. Keep one meal back, for that."
            jump toll_terms
        "Offer to free the hoist, out where the things are." if drop_key and not tried_hoist:
            $ tried_hoist = True
            if retold:
                Me "Your hoist wants its brake freeing. It's outside, with them. Call it four minutes."
            else:
                Me "That's a seized safety brake. I have the key for it. It's on the outside, so I'll need four minutes."
            battle hoist
            if not won:
                $ drop_key = False
                "I get back under the gate with my skin, and without the key. The tollman is not unkind about it. The sun is lower."
                jump toll_terms
            $ spared += 1
            if retold:
                "The gate shuts, in a shower of rust. Six sentries look at one another, and one lies down where he is."
                Tollman "Neat work. Doesn't answer the question. Keep one meal back, if you've got one."
            else:
                "The gate comes down like a sigh. Somebody's child starts clapping and is shushed."
                if meals >= 1:
                    Tollman "We'll sleep. Can't eat sleep. Keep one meal back. The rest, and he's yours."
                else:
                    Tollman "We'll sleep. Can't eat sleep. I'd have let you keep a meal back, if you had one."
            jump toll_terms
        "Pay for Wick with the food." if meals >= 1 and not gorged:
            jump toll_paid
        "Pay for Wick with the food, and a night in the river." if gorged:
            while meals > spared:
                take meals 1
            jump toll_worked
        "There is no food. Work off his debt, all night, in the river." if meals < 1:
            jump toll_worked
        "Keep the food. Cross the bridge." if meals >= 1 and (spared or not warned):
            jump toll_refused
        "Leave him. Cross the bridge." if meals < 1 and (spared or not warned):
            jump toll_refused

label the_list_of_thirty:
    if way == 1:
        "The old road goes down to the river between fields that somebody has hoed. The rows are dead straight, and marked with string, and each has a label. There is nothing in them."
    else:
        "We come along the bank, on a line of small footprints in shoes that don't match. They go into a shed, and come out deeper. Then a lot of larger ones join them, and after that there are only the larger ones."
    "There is one bridge left, and thirty people live on it. From a crane at the middle hangs a builder's cage, a little above the river. Things are standing in the river, looking up."
    "In the cage is a postman's jacket."
    show tollman at right
    show amy grave at left
    Tollman "He had our seed potatoes. Ate them raw. That's next year he ate, for thirty people. At sundown we let the brake off."
    Amy "He's twelve!"
    Tollman "So's my daughter. Make it good and you can have him. Every scrap you're carrying."
    "He has a list, and I can see it from here. It is thirty names, with the date against each when it will stop being possible to feed them. He has put himself first."
    Wick "Don't bother. I'm all right. I've been in worse than this, I've been in care."
    "Beyond the bridge the sky is the colour of a dead tooth. The tollman sees me looking."
    Tollman "Grey wind tomorrow. Five days. You'll last on water. She'll need two meals, or she dies. I'm telling you so you've been told."
    Amy "Don't you dare do sums about me."
    "I do the sums. I also notice that their gate hoist has jammed half open, and that they have been standing guard under it for months."
    return

label the_geography_teacher:
    if way == 1:
        "A kilometre from the river there is a scarecrow, guarding a bare field. It has been given a good coat. Then it sneezes, and I see that they are taking it in turns."
    else:
        "The river bank has been eaten. The cress is gone, and the bark off the willows as high as a man can reach, and then as high as a child can, on his shoulders."
    "Thirty people live on the last bridge. In the middle is a crane, where a girl is oiling the brake, and taking pains. The cable goes down to a cage. The cage stops just short of the river, and the river is full of hands."
    Wick "All right? It's me, from the car park. I'm just having a look at the water."
    show tollman at right
    show amy grave at left
    Tollman "Ate our seed potatoes. Goes down at sunset, unless it's made good. Price is all you're carrying."
    Amy "What sort of person thinks of a cage?"
    Tollman "Geography teacher."
    "He has a leather patch on one elbow. The other has been unpicked and, I think, boiled."
    Tollman "First thief, we had a talk. Second thief, we had a talk. Then it was February, and we buried nine. So I made a rule. It was only meant to be looked at."
    "He points over the river, where the sky has been wiped like a blackboard."
    Tollman "Grey wind. Tomorrow, for five days. You'll live. She needs two meals in it, or she dies. Any questions?"
    "Amy has put her hand up, and takes it down again. I look round for something that can be mended. There is only their gate hoist, which is stuck half way."
    return

label toll_worked:
    wait 10
    hurt 25
    if retold:
        "The nets have to be cleared by feel. Some of what I feel feels me. Towards dawn the tollman tells me how an oxbow lake is formed, to keep me awake, and then he nods to the girl."
    else:
        "I clear their nets until morning, up to the chest, with hands going past my legs. The tollman holds the lamp himself. Then he winds Wick in."
    jump toll_freed

label toll_paid:
    if not spared:
        take meals all
    else:
        while meals > spared:
            take meals 1
    if retold:
        "It looks like less on the planks than it did in the bag. He enters it in a register, and nods to the girl, and she winds so fast that the handle comes off."
    elif not spared:
        "I turn the bag inside out, so that he can see the seams. It is not next year for thirty people, but it is all there is, and he knows what that means. They wind Wick in."
    else:
        "I lay it all out on the planks, and he pushes back what he said he would, and not a crumb over. They wind Wick in."

label toll_freed:
    $ wick = True
    $ trust += 1
    hide tollman
    show wick at right
    eat 30 amy
    if retold:
        Wick "I nearly had that lock. Another day, I'd have had it."
        Me "I could see that."
        Wick "Which way are you going? Only I'd better check it's not the same as me."
        "He checks all the way across the bridge. At the far end the girl catches up, and gives Amy a dumpling with oil on it, and says that she has had hers."
    else:
        Wick "That was stupid. That was really stupid. I'm not even worth half that."
        Amy "You'll grow into it."
        Wick "I'm not coming with you. I'm just going the same way."
        "At the far end of the bridge the tollman's daughter pushes her own supper into Amy's hands, and runs. That is today seen to."
    return

label toll_refused:
    $ left_wick = True
    $ trust -= 1
    hide tollman
    if retold:
        "The tollman marks something in a register. As we pass the crane, Wick is telling the girl that she has missed a bit, there, by the ratchet."
        "Amy walks in front. When the sun touches the hill she starts to hum, with no tune, and keeps it up until it is quite dark."
    else:
        "The tollman nods, and lifts the bar. Wick doesn't call out. I had been counting on him to call out, so that I could dislike him a little."
        "We are a kilometre on when the sun goes down. It is too far to hear anything. We both hear it."
    return

label grey_wind:
    scene signal_box
    if not amy_alive:
        jump wind_alone
    centered "The Grey Wind"
    if tarry_told:
        "Down the line there is a guard's van, where there might have been food. Its floor has been swept. Mr Tarry is sitting inside, with a flask. He sees me, and slides the door shut."
    elif forecast:
        "Thanks to the radio I know what the stillness means, and there is time to try the lamp room. Others have been first. They have left one cake, faintly warm."
        give radiated_cake 1
    if retold:
        if way == 1:
            "The rails have begun to sing, on one note, very high. Amy asks if it could be a train. I say that it could, and we both walk faster, away from it."
        else:
            "Our footprints are getting to places before we do. The ash lifts them whole, and carries them past at ankle height, and sets them down ahead."
        "The signal box has eighty panes, and I have tape for sixty. By the time that I have chosen, it is night. There is a register on the desk, for unusual occurrences, and I take it over."
    else:
        if way == 1:
            "All along the railway the birds are walking. They are going the same way as we are, between the rails, hundreds of them, with their wings shut."
        else:
            "The ash has begun to move, though there is no wind yet. It runs along the ground ahead of us in little snakes, and stands up now and then to look."
        "We reach a signal box just ahead of it. I tape the windows. Then the world goes out, and there is only a hiss, like a record that has finished and will not lift."
    shelter 30
    show amy grave at left
    if wick and retold:
        "FIRST DAY. Wind. Boy asked for loan of jacket, to stop a draught. Boy declined."
    elif wick:
        "Wick sits under the levers with his jacket buttoned to the chin, and will not take it off even to sleep."
    call talk_in_the_wind
    if retold:
        "THIRD DAY. Wind. Passenger reports feeling much better, and not at all hungry. Passenger's hands are the same temperature as the levers."
        "I rule that off, and go and see what there is."
    else:
        "On the third day she stops being hungry, and says so cheerfully, and I go cold all over."
        "I empty the bag on the floor."
    $ needed = 2
    while needed and meals:
        take meals 1
        $ needed -= 1
    if not needed:
        if retold:
            "There are two meals, and that is three hundred spoonfuls, if it is mostly water. I enter each one. It is the dullest book ever written, and I would not part with a page."
        else:
            "There is enough. I make broth, and I make it last three days, a spoonful every quarter hour, by the signalman's clock. I have never maintained anything so carefully."
        jump wind_drops
    if retold and needed == 1:
        "There is one meal. I look in the bag again, in case the other is behind it."
    elif retold:
        "There is the smell of the last thing that was in the bag."
    elif needed == 1:
        "One meal. I lay it out in different ways, and it is one meal every time."
    else:
        "Fluff, a tin opener, and the spare tin opener."
    if wick and wick_fed:
        show wick at right
        $ needed -= 1
        if retold:
            "Something is being sawn, in the corner. It is Wick, going through the lining of his jacket with his teeth. A tin of sardines comes sliding across the floor."
            Wick "That's not a present. That's your change."
            Me "It's too much."
            Wick "Then you'll have to owe it."
        else:
            "Wick watches me look. Then he takes off the postman's jacket, bites through the lining, and draws out a flat tin of sardines. It has been there the whole time, even in the cage."
            Wick "They're for when it gets really bad. I was never sure if it was yet."
            Me "It is."
            Wick "Then that's us even. For the car park."
    $ went_out = False

label wind_short:
    if not needed:
        if retold:
            "FOURTH DAY. Wind. One spoonful, taken. One spoonful, taken. One spoonful, refused; offered again; taken."
        else:
            "I make it last three days, a spoonful every quarter hour, by the signalman's clock."
        jump wind_drops
    menu:
        "It is not enough. In meals I am [needed] short, and short means that she dies here."
        "Get the shoebox down, with the tortoise in it." if tortoise:
            $ tortoise = False
            $ needed -= 1
            "I do it on the stairs, while she is asleep. He never wakes, either."
            Amy "This is nice. What is it?"
            Me "Stock cube."
            "She looks at the shelf where the box was, and opens her mouth for the next spoonful."
            jump wind_short
        "Go out in the wind, to the guard's van." if not went_out and not tarry_told and hp > 40:
            $ went_out = True
            $ needed -= 1
            hurt 40
            "It is three hundred railway sleepers down the line. I go on my hands and knees, counting, with a signal flag tied over my face. The wind takes the flag, and then starts on the face."
            "The guard had a pork pie put by, in a tin, in a sock. I don't remember the three hundred back."
            jump wind_short
        "Stay with her.":
            pass
    shelter 72
    if retold:
        "FOURTH DAY. Wind. Warm water. She asks what I am writing, and I read it to her, and she says that it wants more adjectives."
    else:
        "There is not enough. I give her what there is, then warm water, and then I tell her about lifts, because she asks me to. Counterweights. How nothing goes up unless something else goes down."
    if wick:
        $ absolved = True
        Amy "Is he asleep? Tell him it wasn't a swap. He'll think it was a swap. It was just two things that happened."
    if retold:
        Amy "You'll have to do the words as well, now. Don't be fair. Nobody ever went anywhere because it was fair."
        hide amy
        "FIFTH DAY. Wind dropped, 5.40. There is a column for Remarks."
    else:
        Amy "You'll have to finish the Guide. Don't be fair. You're always so fair. Say if you liked it."
        hide amy
        "On the fifth morning the wind drops, and it is so quiet that I think she has woken up."
    amy dies
    call burial
    call stars
    if retold:
        review "The Signal Box" "Cold. Long. Quiet. You wanted adjectives."
    else:
        review "The Signal Box" "You said to say if I liked it. I did not like it."
    return

label wind_drops:
    shelter 72
    amy hunger 40
    eat 15 me
    if wick:
        deed fed_both
    show amy at left
    if retold:
        "FIFTH DAY. Wind dropped. Passenger asked what the noise was, and was told that it was no noise."
        Amy "I've been reading your book. It's a bit samey, but I liked the girl. I was so glad every time she had the next spoonful."
        call stars
        review "The Signal Box" "A tasting menu, in three hundred courses."
        "Everything that was loose in the county has been delivered to our steps. I go through it, and sign for one tin."
    else:
        "On the fifth morning the hiss stops. Amy opens one eye."
        Amy "Take this down. Portions small. Service... the service was very good. Don't look at me, I'm working."
        call stars
        review "The Signal Box" "Portions small. The service was very good."
        "The wind has piled half the county against the door. We dig our way out through a hedge, a deckchair and a great many leaflets, and under them is one tin, scoured as bright as a cornet."
    give tin 1
    return
