# Chapter 5: the last valley.

label the_halfway:
    card 5 dead_forest 10 km "An inn. Smoke, and hens."
    scene inn
    show amy at left
    centered "The Halfway"
    "Smoke, from an actual chimney. The inn has a fence of bedsteads, nine hens, and a landlady of about eighty with a shotgun that she uses mainly for pointing."
    show odile at right
    Odile "BOOTS. You'll have to speak up, duck, I fired this indoors. It's not halfway to anything, before you ask. My husband just liked the name."
    if wick:
        Odile "And that one can turn out his pockets on the way out. I've counted the hens."
    eat 35
    "She gives us each an egg. Amy looks at hers for so long that it gets cold, and then goes into the kitchen without being asked, and we hear her moving things to better places."
    call stars
    review "The Halfway" "An egg. I had forgotten that they come with their own sauce."
    Odile "They get this far, duck, and they've nothing left for the hill. Somebody ought to be here, and I'm not going to be, much longer. The pump's broken and I can't cook."
    Me "We're going to Highwater."
    Odile "The back bedroom, yes. It gets the sun."
    if trust >= 3 and not lied:
        Amy "I've been horrible about other people's kitchens for two hundred kilometres. It would serve me right."
        "She says it lightly, to the egg cup. She is leaving it to me."
        menu:
            "Go and look at the pump.":
                jump open_late
            "Say it again, louder.":
                pass
    else:
        "I glance at Amy. There are people you could keep an inn with, and we have not quite become them. She is already asking how far it is to the dam. I say it again, louder."
    give bandage 1
    Odile "I heard you the first time. Take that for your feet, and mind the last mile. They gather where they can see the lights. I think they remember wanting to get there."
    return

label open_late:
    centered "Open Late"
    "It is only a washer. I could have it done in ten minutes. I make it last until Amy has hung up her coat."
    "We bury Odile in March, among the hens. By summer, forty-one people have come up the road with nothing left, and gone on to Highwater with something."
    hide odile
    if wick:
        "Wick takes them up the last mile, and comes back with flour. Some of it he has even been given."
    if tortoise:
        "Malcolm wakes in April, and is put on the staff."
    "One morning I get up early, and cut the bread, and stand over the stove with a fork. I carry it upstairs. She looks at the plate, and then at me."
    Amy "I can't review my own place. It wouldn't be ethical."
    "But the Guide lives on the bar, for whoever comes next, and I have seen the last page."
    $ stars = 5
    review "The Halfway, under new management" "Toast. Somebody else made it." final
    ending open_late

label lay_by:
    card 5 desert 8 km either "A lay-by. People, and a stew."
    scene camp
    centered "The Waiting Room"
    "Nineteen people are living in a lay-by, one bend short of the top of the hill. They have been here for months. They have a rota, a stew, and a roll of cloakroom tickets."
    Woman "You're twenty. We go up in order. It's number one's turn, only he's not quite ready."
    "Number one is an old man on a suitcase, facing the bend. He has his hat on."
    Man "I walked from Penzance. I'd a picture of it, the whole way. There's a sort of gate, with roses, and my daughter's there."
    Man "If I go round that corner, it'll be whatever it is."
    "Nobody hurries him. Each of them has somebody who is at Highwater, as long as they don't go and ask."
    if amy_alive and lied:
        show amy at left
        Amy "Poor things. I can't imagine not wanting to know."
        "She says it to my boot."
    elif amy_alive:
        show amy at left
        Amy "I'd have been good at this. If I'd never seen that card, I'd be number twenty for ever."
    else:
        "I can see the attraction. If I had stopped in time, at any of several places, she would be just behind me."
    Woman "There's stew for those that are stopping. It's not for people going on, it upsets the others."
    menu:
        "Take a ticket, eat the stew, and slip away.":
            eat 40
            "It is mostly nettles, and somebody has given up their share. I leave the ticket under the bowl. Number one watches me go round the corner, and doesn't ask me to shout back."
        "Take down the names, and promise to ask for them.":
            $ waiting_room = True
            wait 4
            "It takes hours, because they all tell me what the person looks like. I say that I will have the lamp on top of the dam flashed, once for each one found, and that I won't say which."
            Man "So it might be her."
            Me "It might. You'd have to come and see."
            "He thinks about it. He takes a fresh grip on the suitcase."
    return

label motor_pool:
    card 5 ruins 9 km either "Army lorries. Rations, and drivers."
    scene waste
    centered "Motor Pool"
    "In a quarry off the road the army is parked, in rows. I have counted sixty lorries when one of them coughs."
    "There is somebody in every cab. They have been sitting there for a year with their hands at ten to two. Now, here and there, a grey hand goes down, and feels about, and finds the key."
    if amy_alive:
        show amy grave at left
        Amy "They can't drive. Can they? They can't do doors."
        Me "It's the last thing to go. My father could reverse a caravan when he didn't know my name."
    "They are all facing the same way, up the valley, where there is a glow on the clouds. One has put his indicator on."
    "At the back stands the fuel bowser, with a tap on it that I could open with a coin. At the front is the cookhouse wagon. Each has a sentry, and whichever I go to, I shall be leaving at a run."
    menu:
        "Raid the cookhouse wagon.":
            battle cookhouse
            if won:
                give tin 2
                "Menu B, with the boiled sweet. Behind me, one after another, sixty engines clear their throats, on full tanks."
            else:
                "I get as far as the step. Then I run, and keep running until I can't hear the engines."
        "Drain the bowser.":
            battle bowser
            if won:
                $ convoy = True
                "The tap is stiff, and I get the first of it in the mouth. Nine thousand litres go away down the quarry floor, with a rainbow on them."
                "A driver has climbed down with a jerrycan, and is standing at the empty bowser. Another comes and stands behind him. By the time I reach the road there is quite an orderly queue."
            else:
                "I have the coin in the slot when they reach me. I leave it there. It was only ten pence."
        "Keep to the far side of the road.":
            "Somebody at the dam ought to be told. I practise it as I go, and it sounds less likely every time."
    return

label signs_subcommittee:
    card 5 dead_forest day 8 km either "Wet paint. Somebody calling."
    scene woods
    centered "The Signs Subcommittee"
    "The stones along the road have been painted white, and every hundred metres there is a board. NEARLY THERE. Then: KEEP GOING. Then: YOU HAVE DONE VERY WELL."
    "It is the third one that gets me. I have to stop and look at the navigator for a bit."
    "The fourth says YOU ARE ALMO, and has a long streak going down from the O. At the bottom of the streak, in the ditch, is a man with a ladder on top of him."
    Painter "Don't trouble. It's only the ankle. Did you see the others? Were they all right? There was some feeling that the third was a bit much."
    if amy_alive:
        show amy at left
        Amy "He cried."
        Me "I was checking the navigator."
    else:
        Me "It was about right."
    Painter "Oh, good. One never hears. I'm the Signs Subcommittee. There were five of us, but the others have gone over to Drains."
    Painter "The patrol will be along for me tomorrow. Only I was to do the fork today, and if it isn't done, people go left, and left is the quarry. It's fifteen more boards. I don't suppose you... no. Have my sandwiches, anyway, if you're pressing on. I couldn't face them."
    menu:
        "Splint his ankle, and finish the boards.":
            $ signs_done = True
            wait 6
            "He lies in the ditch and calls out the wording. He gets his appetite back at about the fourth. NOT LEFT. REALLY NOT LEFT. THERE, THAT WASN'T SO BAD."
            "There is one board over, and he says that I may put what I like."
            if amy_alive:
                $ trust += 1
                "I give Amy the brush. She puts: THERE IS A BAKERY."
            else:
                "I put: YOU HAVE PROBABLY NOT HAD LUNCH."
        "Take the sandwiches, and press on.":
            give tin 1
            "They are beetroot. At the fork I stand for some time. There is really nothing to choose between the two roads, and the left one is a little wider."
    return

label the_intake:
    card 5 dead_forest 9 km either "A pipe, up the hill. Trout."
    scene woods
    centered "Compensation Water"
    "Below the last hill a pipe comes out of the ground, as wide as a bus, and pours a whole river into a pool. It is warm. It has been through the turbines. It is the first thing I have touched that has been at Highwater."
    "There are things going round in the eddy that have come down with it. A cabbage leaf. A bus ticket. A child's drawing of a horse, or a table."
    if amy_alive:
        show amy at left
        Amy "That's a crust. Look. Somebody's cut the crusts off something. There's a person up there who's got so much bread that they've got {i}preferences{/i}."
    else:
        "And a crust. Somebody up there has so much bread that they can leave the edges. I know who would have had something to say about that."
    "The trout have found out about it, and lie under the outfall in rows, like taxis. So have some other things, which are lying under the bank."
    "There is time to fish, or to get into the shallows and be warm all over, for the first time since the pod."
    menu:
        "Have a bath.":
            heal 30
            wait 2
            "I leave a ring round the pool. There are bruises on me that I can put a place to, all the way back to the city, like labels on a trunk."
            if amy_alive:
                Amy "Don't look. There's nothing to look at, but don't. I want to arrive clean. I want them to think we came by car."
        "Go in after the trout.":
            battle outfall
            if won:
                give meat 1
                eat 35
                "They have never been fished for, and take it very badly. I do one on a stick. It tastes faintly of bread."
                if amy_alive:
                    call stars
                    review "The Outfall" "Trout, raised on Highwater's leftovers. So we have nearly eaten there."
            else:
                "I come out of the pool without touching the sides. It was a sort of bath."
    return
