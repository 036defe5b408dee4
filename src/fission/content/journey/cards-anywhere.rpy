# Cards for any chapter after the first, with Amy or without.

label the_toaster:
    card 2-5 ruins 9 km either "An electrical shop. A generator."
    scene city
    centered "Ex-Display"
    "A boy of about sixteen has got the whole of an electrical shop running, off a bicycle. He can do one thing at a time. He has a price list: kettle, ten minutes' pedalling. Hair dryer, five. Fridge light, one."
    "On a stand by itself, under a cloth, is a four-slot toaster in brushed steel."
    Boy "That's the top of the range. Nobody's ever had that. I've one slice of bread, I got it off a carrier, it's been in the safe since June. It's six hours' pedalling, because of the element."
    "He shows it to me. It has curled up at the corners, but it is bread."
    if amy_alive:
        show amy at left
        Amy "No. Put it away. No, I mean it, there's no butter, and you'd have pedalled, and I'd have to give it five, and then what would I get up for?"
        "She has backed into the washing machines."
        Amy "I want it to be at the end. Is that stupid? I want there to be something that's at the end."
    else:
        "It would be real toast, and somebody else would have made it. I could fill in the last page this afternoon, and be done."
        "I find that I have put the Guide behind my back."
    Boy "Or I pay a tin, if you'll do a shift on the freezer. My mum's in it. She's only asleep, it's like those pods. I just have to keep it cold till there's a doctor."
    "It is an ordinary chest freezer. It has a sticker on it about the guarantee."
    menu:
        "Do a shift on the freezer.":
            wait 5
            give tin 1
            "He sleeps on the floor beside it, with one hand on the lid, where he can feel the hum. I keep it very steady."
            "When he wakes he asks if I know anything about those pods. I say that I was in one. He asks if it was all right, and I say that I didn't feel a thing."
        "Tell him that it is not like those pods.":
            "He says that he knows it isn't exactly. He says that he has to get on. He climbs on to the bicycle, and the little green light comes on."
            "From the end of the street I hear it stop. I wait. It starts again."
    return

label the_ferry:
    card 2-5 dead_forest 8 km either "A flooded road. A raft."
    scene woods
    centered "Maximum Load"
    "The road goes down into brown water, and comes up again a hundred metres on. There is a raft made of oil drums, on a wire, and a small girl in charge of it with a pair of bathroom scales."
    Girl "It's by weight. Grandad says nobody's to go over ninety kilos, with luggage, and no arguing. Grandad's under there. He argued."
    if amy_alive:
        show amy at left
        "Amy gets on the scales, and looks, and gets off again quickly."
        Amy "They're wrong. I've been trying to see that number since I was fourteen, and it's not at all what I hoped."
    else:
        Girl "Just the one? You keep looking behind you."
    "I inspect the raft. The wire is held at this end by a single bulldog clip, put on backwards, and it has been creeping through at about a finger a day. There are three fingers left."
    Girl "It's always done that. You get a fish if you do the winding."
    "I could make it off properly. It means going in up to the neck, where Grandad is, and there would be no time for winding."
    menu:
        "Do the winding, and take the fish.":
            wait 2
            give meat 1
            "It is a perch. I tell her about the clip, twice, and she says yes, she will, in the voice that I have heard from the managers of a great many hotels."
        "Go in, and make off the wire.":
            battle ferry
            if won:
                heal 5
                give bandage 1
                "Three clips, saddles on the live side. I write her out a plate, on the lid of a paint tin: 2 PERSONS OR 160 KG. She reads it with her lips moving."
                Girl "Was he cross?"
                Me "A bit."
                Girl "He would be. That's double the business, though. Have a bandage, he's had a bit of your leg."
            else:
                "I get one clip on before he has me by the ankle. It is a week, perhaps, instead of three days."
    return
