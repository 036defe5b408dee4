# Chapter 3: the waste. Unless a card asks about `river`, it may lie on either bank.

label hard_shoulder:
    card 3 desert day 10 km "The motorway. A breakdown van."
    scene waste
    show amy at left
    centered "The Hard Shoulder"
    "The fields have gone the colour of cardboard. Across them runs the motorway, and on the motorway, nose to tail, is everybody."
    "We walk up the queue for eight kilometres. There are roof racks, and bicycles, and a canoe. The other carriageway is perfectly empty, and not one of them crossed over to use it."
    Amy "I can't decide if that's the stupidest thing I've ever seen or if I want to stand up and sing."
    "She looks in at every window, and then she stops doing that, and looks at the number plates, and makes words out of them."
    "At the head of the queue is the cause of it all: one small hatchback with its bonnet up. A breakdown van has drawn in behind. He got there. With the sky on fire, he put out his cones."
    Me "Good man."
    "He is still on the job, in a sense, going round and round the hatchback in his orange jacket. Through the van's open door I can see a sledgehammer with a hickory handle, looked after."
    menu:
        "Leave him to it, and try the glove boxes.":
            wait 3
            eat 25
            "We do four hundred cars. It comes to seven travel sweets, half a flapjack and a great many gloves. When I look back he is bending over the engine, and straightening, and starting round again."
            call stars
            review "The Northbound Carriageway" "Travel sweets. Expect to queue."
        "Relieve him, and take the hammer.":
            battle breakdown
            if won:
                give sledgehammer 1
                "Afterwards I have a look under the bonnet. It was a loose lead. I push it back on, and close the bonnet, and sign his job sheet for him."
                Amy "What did you put?"
                Me "Attended promptly."
            else:
                "We climb the bank and give him a wide berth. From the top I can see him bend over the engine, and straighten, and start round again."
    return

label checkpoint:
    card 3 desert day 10 km "A checkpoint. One soldier, armed."
    scene checkpoint
    show amy grave at left
    centered "Until Relieved"
    "There is a striped pole across the road. There is nothing on either side of it for thirty kilometres, and we could go round, but somebody has whitewashed the stones."
    show corporal at right
    Corporal "Halt. Bright, Corporal. State business. Sorry, could you come a bit closer and halt there? Can't do distance, since the rations."
    "She is about nineteen. Her belt goes round twice. Behind the sandbags are seven graves, dressed by the right, and a crate with a seal on it."
    Amy "What's in the crate?"
    Corporal "Emergency rations, ma'am. Not to be opened except on the order of an officer."
    Amy "But you're starving."
    Corporal "Yes, ma'am. Officer's third from the left."
    "She has been eating the glue out of the visitors' passes. I have a card in my wallet with a crown on it and the word INSPECTOR, and my thumb would just cover the rest."
    if wick:
        Wick "I could have that seal off and on again and she'd never know. Why's she just {i}standing{/i} there?"
    "There is one day's food in that crate, by the size. She could walk to Highwater on it. Or an inspector could requisition it."
    menu:
        "Requisition the crate, and her gun.":
            give tin 1
            give shotgun 1
            $ trust -= 1
            Corporal "Sir. Sign here, sir. It's a relief, really, not having it there."
            "She lifts the pole for us. It takes her two tries."
            Corporal "Any word on when we're being stood down, sir?"
            "I say that I will look into it."
        "Order her to eat it, and report to Highwater.":
            $ corporal = True
            Me "This post has been inspected, and is the best I have seen. It is now closed. You will eat that, slowly, and proceed to the dam."
            Corporal "Sir. Permission to sit down, sir."
            "She eats it at attention, sitting. Tears run down into the biscuit. Amy watches every mouthful go, and keeps her hands behind her back."
            Corporal "Permission to tell the others, sir. They'll want to know it was the best."
            "We wait on the road while she goes along the row."
    return

label high_and_dry:
    card 3 desert day 9 km "A boat, aground. Someone cooking."
    scene boat
    show amy at left
    centered "High and Dry"
    "The canal has run out through a hole somewhere, and on the bed of it, upright, with geraniums, stands a narrowboat. A man is at the tiller. A woman is handing him a mug."
    Ken "Ahoy. Bit low today."
    Jean "We're waiting for it to come back, aren't we, Ken?"
    Ken "It's the summit pound. It's always slow."
    "There is a thistle growing through the propeller. They ask us aboard, and we wipe our feet, and are given nettle soup in a cabin the width of a sofa."
    if wick:
        "Wick is asked what he wants to be when he grows up. He says, indoors."
    eat 25
    Jean "We retired on the Friday and it all happened on the Monday. Forty years we'd talked about it. So we thought, well, we're not going to be put off."
    Ken "You look a practical sort. Have a walk up to the top lock, would you, and see what's holding it up? I'd go, only one doesn't like to leave the helm."
    "I go. It is no distance. Beyond the top lock there is no canal, or hill. There is a smooth edge, and a very long view."
    "When I come back the woman is on the towpath by herself, pegging out a tea towel."
    Jean "I went up in February. He doesn't need to know. There's a jar of rabbit for you, if it's a stuck paddle. But he'll never leave, if it is, and the nettles won't do another winter."
    menu:
        "Tell Ken that there is no more canal.":
            $ trust += 1
            give boat_hook 1
            "He listens with his hand on the tiller. Then he goes forward, and puts out the fenders, and ties her up, fore and aft, to nothing."
            Ken "I did know, Jean. I went up in January. I thought you were enjoying it."
            "They give me the boat hook. They will need the rabbit for the walk."
            $ boaters = True
        "Report a stuck paddle.":
            give tin 1
            Ken "There you are, Jean. What did I say? They'll have someone out to it."
            "They wave until we are out of sight. He has moved the tiller over a little, to allow for the bend."
    call stars
    review "The Narrowboat Dunroamin" "Nettle soup. Very steady, for a boat."
    return

label kennels:
    card 3-4 dead_forest 9 km "Kennels. A store, and its mother."
    scene kennels
    show amy grave at left
    centered "Best in Show"
    "HAPPY TAILS BOARDING KENNELS. The firs have been rubbed bare to the height of my shoulder. All the runs are open, and every track in the county seems to lead here."
    "She is lying across the door of the feed store. She was a wolfhound once, and still has the rosette. She is as long as a car, and blind, and white as a root, and there are things moving in the straw all down her side."
    Amy "Those are all hers? All of them, everywhere?"
    Me "I think she was left over Christmas."
    "Her coat has felted as thick as a mattress, and has a garden fork in it that she doesn't know about. A twig cracks, and she snaps at the noise, and gets one of her own. It squeals. At once she is over on her side, licking it, with her bare belly to the whole world."
    "Behind her, up to the ceiling, are tins. CHUNKS IN GRAVY. She can't open them, and she won't leave them. She knows that they are what dinner comes out of, and that somebody will be along."
    Amy "It's meat. It's only the picture that's upsetting. I've written worse things up as rustic."
    if wick:
        Wick "It's all right, that. The blue one's better than the red."
    if dog:
        "Something brown is watching from the trees, with his tail tucked right under. He will not come any nearer. He looks at me and, very slightly, shakes his head."
    "The big ears have turned towards us. Her tail thumps, once, before she remembers what she is now."
    menu:
        "Go in for the tins.":
            battle mother
            if won:
                give tin 2
                give catch_pole 1
                "At the end she puts her head down on my foot. It is so heavy that I can't move it, so I stay. I say that she is a good girl, and that they are on their way, they have just been held up."
                "Most of the tins have blown. I take the sound ones, and the catch pole from behind the door. I open one, and leave it by her nose."
            else:
                "She doesn't follow. She goes back to the door of the store, and turns round twice, and lies down to wait."
        "Back away, downwind.":
            "It takes a quarter of an hour to go fifty metres. Long afterwards, when we are out of the trees, she starts to howl, and is answered from every side."
            Amy "She's calling them in for tea."
    return

label the_shelf:
    card 3 desert day 8 km "A cottage. Food, and nobody home."
    scene shelf
    show amy grave at left
    centered "The Shelf"
    "A white cottage, with its windows taped. GREY WIND COMING, 5 DAYS OF IT, says a slate. The stove is warm. Three buckets are missing from three hooks, and the well is a long way off."
    "There is one shelf. On it are five tins, in a row, each with a strip of plaster on it, and on each strip a day. MONDAY. TUESDAY. Under the day, smaller, it says how it is to be divided. TOM HALF. BEA HALF. Under that, on every one, it says ME, and that has been crossed out."
    "Two pairs of slippers are warming on the fender. They would go in my hand."
    if wick:
        Wick "I've had a look. There's no lock or anything. I'm not doing it, though. It'd have to be you."
    "Amy has stayed on the step. She is looking at the view, with her back to me, and holding on to the door frame."
    Amy "Anything?"
    "It would be Thursday and Friday. They might not need Friday. Winds don't always go the full five days."
    Amy "I can't see from here, you see. So I'd just have to believe whatever you said."
    menu:
        "Take Thursday and Friday.":
            $ robbed_shelf = True
            give tin 2
            "I peel off the plasters, and space out the other three so that the shelf looks fuller."
            Me "Couple of tins. Back of a cupboard."
            Amy "That's lucky."
            "A long way off across the flat, three dots are coming, one big and two small. The small ones are carrying their buckets with both hands."
        "Say that there is nothing here.":
            $ trust += 1
            Me "Nothing."
            Amy "No. I thought there wouldn't be."
            "She lets go of the door frame. I pull the door to, so that the heat stays in."
        "Add one of ours, and write ME on it." if meals >= 1:
            take meals 1
            $ left_tin = True
            $ trust += 2
            "I find the plaster and the pen. I press hard, so that it will be difficult to cross out."
            Amy "The bag sounds different."
            Me "I've repacked it."
            Amy "Yes. It's better like that."
    return

label buffet_car:
    card 3 fallout 7 km "A train. A buffet car. It ticks."
    scene train
    show amy at left
    centered "The Eight Fifteen"
    "The train is standing at a red signal, in the middle of a plain of ash. The paint on one side is as good as new. On the other there is no paint, and on the blinds, in a row, there are the shapes of people reading."
    "The navigator has stopped ticking and begun to purr."
    Amy "The buffet's always in the middle. Coach F. They do a thing called a Breakfast Bloomer, I named it. It's got a shelf life of nine years."
    Me "You're staying here."
    Amy "I wasn't offering. I'm giving you the benefit of my training."
    if wick:
        Wick "I've never been on a train. Is it always like that?"
    "It is six coaches, and the doors on the good side are welded shut, so I shall have to walk down the inside. The guard's compartment is nearest. The less time I spend, the more of me I shall keep."
    menu:
        "Only as far as the guard's compartment.":
            hurt 8
            give gas_mask 1
            "He had a mask, in a case, with the seal unbroken. He had got as far as reading the instructions."
            "My teeth taste of foil. From the step I can see all the way down the aisle to a trolley, with its brake on."
            Amy "No, quite right. They were never very nice."
        "All the way to coach F.":
            hurt 22
            give tin 1
            give radiated_cake 1
            "I keep my eyes on the carpet. I say excuse me, where there are feet. In the quiet coach I find that I am walking on my toes."
            "I come back with my arms full, and am sick behind the signal, and notice that the backs of my hands have caught the sun."
            Amy "Hand-finished, it says. I wrote that. It means a man presses the lid on."
            "She is holding my head as she says it. We share a sachet of brown sauce."
            eat 5
            call stars
            review "Coach F" "A selection of hot and cold snacks. All of them are slightly hot."
    return

label eel_traps:
    card 3 dead_forest day 9 km river "A weir. Eel traps, on the far side."
    scene woods
    show amy at left
    centered "Mind the Gap"
    "A stream comes down through the dead alders, and goes over a weir. On the far bank somebody has set wicker traps, and not come back to them. Even from here I can see that they are heaving."
    "The way across is the sill of the weir. It is about as wide as an ironing board. In the pool below it, things are standing about, up to the waist, with weed on them."
    Me "Wait here. I'll bring them over."
    Amy "And then they'll be between us, and you'll be over there with the dinner, and I'll be over here being it. No. Where you go, I go, complaining."
    Me "Can you swim?"
    Amy "I've got a badge for rescuing a brick."
    if wick:
        "Wick is already on the other side. Nobody saw him go."
    "Or there is the near bank, which has snails."
    menu:
        "Cross the weir together.":
            battle weir
            if won:
                give meat 1
                give smoked_meat 1
                eat 25
                "She does the last three metres on all fours, and kisses an alder."
                "Neither of us has ever killed an eel, and it turns out that the eel has views. In the end we cook one on a shovel. It is rich and sweet, and goes on moving slightly for the whole of the meal."
                Amy "My father used to eat these in jelly, on purpose, at the seaside. I thought it was the saddest thing I'd ever seen. I owe him an apology, and I don't know where to send it."
                call stars
                review "The Weir" "The eel is extremely fresh. Access is poor."
                return
            "We get back to the bank that we started from, wet to the neck. That leaves the snails."
        "Make do with snails.":
            pass
    wait 2
    eat 15
    "We find thirty-one. Boiled, and got out with a safety pin, they come to about a tablespoon."
    Amy "It's the garlic butter, you know. It was always the garlic butter. The snail's just an excuse, like a christening."
    call stars
    review "The Near Bank" "Snails. Service was slow, but so was the food, so we caught it."
    return

label two_keys:
    card 3 desert 11 km "A hatch in a field. Full rations."
    scene hatch
    show amy grave at left
    centered "Two Keys"
    "There is a round hole in the field, as wide as a house, with scorched edges. Beside it is a small hatch, and a man with a beard, and a table, laid."
    Officer "I saw you a long way off. It's stew. There's any amount, it was meant for two of us for five years. Please. You don't have to do anything but sit."
    "It is real stew. He waits until our mouths are full."
    eat 30
    Officer "It takes two keys, you see, turned together. Twelve feet apart, so that one man can't. Peters said, on three, and I said, on three or after three? And we laughed. And then we did it."
    "Amy has put down her spoon."
    if wick:
        "Wick goes on eating, faster, with his arm round the plate."
    Officer "It was a port. I looked it up afterwards, in the atlas. It had a famous aquarium. Four hundred and six thousand."
    Officer "I give everyone something for the road. I only ask them to say that anybody would have done the same. It needn't be sincere. I just like to hear it in another voice."
    "The tin is standing by the hatch, ready. He has put a loop of string round it, for a handle."
    Amy "I can't. I'm sorry. I'd like to, I'm so hungry. You can, if you want. I'll be over there."
    menu:
        "Say it.":
            give tin 1
            $ trust -= 2
            Me "Anybody would have done the same."
            Officer "Thank you. Could you do it once more, a bit slower?"
            "I do it once more, a bit slower."
            "She eats her share of it, when the time comes. She doesn't put it in the Guide."
        "Say that I don't know what anybody would have done.":
            $ trust += 1
            Officer "No. Peters didn't either."
            "He takes the string off the tin, and winds it round his fingers, and starts to clear the table."
            Amy "What was it called? The port."
            "He tells her. She writes it down, and asks him to check the spelling."
    return

label the_pig:
    card 3 desert day 9 km "A pig farm. One pig, running."
    scene waste
    show amy at left
    centered "Free Range"
    "There were two thousand pigs here, by the number of little tin huts. Now there is one. He is the size of a hatchback, and he has a track worn across the field, dead straight, from one wall to the other. Both walls have dents."
    "On top of a hut stands a farmer, with a knife and fork in his top pocket."
    Farmer "Don't run. He likes it. Stand still till he's committed, then step off the line. He can't corner."
    Amy "How long have you been trying to eat him?"
    Farmer "Since Lent. He's had two of my fingers, so he's ahead."
    "The pig goes by. The huts rattle."
    if wick:
        Wick "I'm not on the pig's side. I just want him to win."
    Farmer "Halves, if you can stop him. I've got the smokehouse laid and everything. Or I'll do you a turnip for a bandage. It's a fair turnip."
    menu:
        "Trade a bandage for the turnip." if bandage >= 1:
            take bandage 1
            eat 35
            "He throws it, and I throw the bandage. We eat it raw, sitting on the wall, and lift our feet every twenty seconds."
            Amy "You know, I don't think he wants to catch it. What would he do in the mornings?"
            call stars
            review "Hut 114" "Turnip. There is a floor show."
        "Get into the field.":
            battle pig
            if won:
                give meat 1
                eat 20
                shelter 3
                "The farmer climbs down, and walks all round him, and takes off his cap."
                Farmer "I had him in a box by the stove, when he was born. He was the runt. I did him every two hours with a glove."
                "He is as good as his word about the halves, or as much of a half as is not green. He doesn't have any himself. When we go he is standing on the hut again, looking at the track."
            else:
                Farmer "You ran. I did say. He'll be full of himself all week now."
        "Wish them both luck.":
            "We go round by the lane. For a long way we can hear it: a drumming, and a bang, and a man's voice, quite tenderly, saying, you bastard."
    return

label field_kitchen:
    card 3 desert 9 km "A tent. They buy blood."
    scene tent
    show amy grave at left
    centered "Tea and a Biscuit"
    "A white tent, very clean, with a generator. The woman at the trestle table has a cardigan over her scrubs, and does not look up."
    Nurse "Sleepers? Roll your sleeves. You missed the sickness, so you've none of it in you, not even the bit we've all got. A pint of that will see a child through the fever. I pay a meal a pint."
    "There is a curtain behind her, and under the curtain I can see the legs of six camp beds."
    Amy "Two pints, then. One each."
    Nurse "Not you. I'd get a spoonful, and you'd fold up like a map."
    Amy "It's my blood."
    Nurse "It's barely anybody's. Him. He could do one and walk. He could do two and walk slowly."
    if wick:
        Wick "What about mine? I've got loads. I'm not using it."
        Nurse "Yours I'd have to boil."
    "Amy goes and stands by the tent pole, and reads the instructions for putting it up."
    menu:
        "Give two pints.":
            hurt 38
            give tin 2
            "The roof of the tent goes a long way off, and has sparks in it. When it comes back, Amy is sitting on the edge of the cot."
            Amy "I'm going to be eating you, you realise. It's only got a tin round it for manners."
            Me "I'm told I'm very good for children."
            Amy "Don't be funny. You're the wrong colour for it."
        "Give one pint.":
            hurt 18
            give tin 1
            "It takes ten minutes. She carries it behind the curtain at once, still warm, and I hear her say a name, and then say it again, more sharply, and then say, there you are."
        "Keep it. I shall need it.":
            Nurse "You may well. Mind the guy ropes."
            "She has picked up a list with six names on it, and is looking at the order they are in."
            return
    eat 10
    "Afterwards there is tea and a biscuit. There has always been tea and a biscuit, she says, and she is not going to be the one who stops."
    call stars
    review "The White Tent" "A custard cream. The prices are an arm, but not a leg."
    return
