# The night at Highwater with the lights on: the turbines or the gate, and the morning after.

label last_mile:
    journal aim "Hold the road until dawn."
    scene dam
    centered "The Last Mile"
    call starts_at_highwater
    show marshal at right
    if retold:
        Marshal "Two vacancies. Turbines: four levers, keep the beat, and the guns fire. Or gate: no guns, you'd be in the way of them. Three places to stand, one after another. Lose one, lose the lot."
    else:
        Marshal "Two ways to do it. Guns run off the turbines, turbines run off four levers, in strict time. Or no guns, and you stand at the gate. Road, yard, lift. Three fights, and no running."
    if drummer:
        Marshal "Our drummer's had what you sent, and can count you in. Can't lift his arms yet. Need hands."
    else:
        Marshal "Our drummer has a cold. The man who placed the guns has been eaten."
    if amy_alive:
        show amy at left
        if retold:
            Amy "I was a triangle once, in a nativity."
        else:
            Amy "I did grade two xylophone."
    menu:
        "Go up to the turbines, and keep time.":
            hide marshal
            call the_turbines
        "Go down to the gate, with whoever will come.":
            hide marshal
            $ at_gate = True
            call the_gate
    $ held = won
    setting dawn
    scene first_light
    if not amy_alive:
        jump morning_alone
    show amy at left
    if not held:
        jump flour_store
    centered "First Light"
    if at_gate:
        "By five there is nobody left in the queue. The doors have been trying to close on me, gently, every ten seconds since three. The Marshal comes down by the stairs, all ninety metres, and sits on the bottom one."
    elif retold and lives < 7:
        "At five the last engine stops. There is a lorry in the goldfish pond, and a wing mirror in the door of the flour store, and the baker steps round them and goes in to work."
    elif retold:
        "At five the last engine stops, a good way short. The Marshal takes out both pencils, and lays them side by side, and asks if anybody knows what one does now."
    elif lives < 7:
        "By five the road is quiet. It was close. There is an armoured car in the bicycle shed, and the flour store has lost its door, but not its flour."
    else:
        "By five the road is quiet, and the foot of the dam has hardly a scratch on it. The Marshal looks round for something to do, and then, slowly, like a tower block, sits down."
    call arrivals
    if not lied and trust >= 2 and (addresses or bassey or okafor and signs):
        show marshal at right
        Marshal "Next item. One van, fourteen basements, when that tag's off. Wanted: one who knows fuses. One who can tell people nicely that the world has ended. Any takers? Over."
        Amy "We've only just got here. There's going to be toast in an hour. It would be completely mad."
        "She has the Guide open on her knee, and is counting how many pages are left."
        menu:
            "Ask what sort of van.":
                jump second_edition
            "Stay. Somebody else can go round.":
                pass
    jump breakfast

label the_turbines:
    if retold:
        "They give me a plan of the road, and drawing pins for guns. It is like doing a department store at Christmas, except that nobody is to reach the top floor."
    else:
        "I walk the road with a pot of whitewash, marking the bends. I have spent my life on how to move people through a building, and this is the same sum upside down."
    if wick and retold:
        Wick "I'll take the messages. I'll bring them back after."
    elif wick:
        Wick "I'll run messages. I've been all over it already. I haven't taken anything, I just like to know where it is."
    if corporal:
        Corporal "Bright, Corporal, reporting. Been fed twice. Request a gun and something to point it at."
    if powder:
        "A mule is waiting at the first bend, with a keg, and an invoice marked NIL."
    if convoy:
        "There are gaps in the line of headlamps. I can still taste the diesel."
    if fence:
        "Eight elderly people get out of the lift, in walking boots. Nether Stowe has heard that something might need keeping in time. They line up behind the levers and begin, softly, to count."
    if not amy_alive:
        "I have no ear for music. But I know one rhythm that I am never going to get out of my head: somebody in pod twelve, knocking, quite politely."
    elif retold:
        "Amy has been given the levers, and a pair of oven gloves. Down the valley the headlamps come round the hill, one after another, dipped."
        Amy "What if I get the giggles? I did at Gran's funeral."
        Me "Then do it in time."
    else:
        "She has to stand on a box to reach the levers. Far down the valley there is a line of headlamps, coming on slowly, and keeping to the left."
        Amy "If I'm terrible, don't put it in the Guide."
        Me "On three, or after three?"
        Amy "On."
    enter siege dam
    return

# Three fights in a row. `won` is true afterwards only if all three were.
label the_gate:
    if retold:
        "The gate has a notice about shutting it behind you, and that is the whole of the defences. The clerk has set up a card table, for volunteers, and brought a book to read."
    else:
        "I shut the gate. It has five bars and a loop of twine, and was meant for sheep. The clerk has come down to take the names of any volunteers, and has brought a small piece of paper."
    call volunteers
    if amy_alive and retold:
        Amy "I've put myself down as Catering. It means that I stand behind you and scream."
    elif amy_alive:
        Amy "And me, so don't do the face. I've been just behind you the whole way, and I'm not going to start watching from a window."
    else:
        "I hang my coat on the gatepost, with the Guide in the top pocket, where it can see."
    if retold:
        "The lorries come up the last hill in low gear, and park, beautifully."
    else:
        "The first lorry draws up, and puts on its handbrake. All down the line, the doors open."
    battle gate_road
    if not won:
        return
    heal 15
    if retold:
        "That is the road. But there was a coach party behind the lorries, and they have found the footpath. I get to the yard first. A child at a window drops me a bun."
    else:
        "The road holds, so they come through the hedge, on foot, in their Christmas jumpers. I fall back on the yard. Somebody lets down a mug of tea, on ninety metres of string."
    if convoy:
        heal 15
        "Half the convoy has run dry at the quarry, so there is time to finish it."
    if loose:
        "I try not to look for a blue cardigan. It is on the left."
    if lamplighter_loose:
        "At least I can see what I am doing. The Lamplighter has got as far as the bicycle shed."
        battle gate_yard_lit
    else:
        battle gate_yard
    if not won:
        return
    heal 15
    if retold:
        "Then somebody upstairs sends down the lift, to be helpful. It goes ping. Every head in the valley turns, and a brigadier steps forward. I should never dent that greatcoat. But he has pushed in, and the others have noticed."
        "I get between him and the doors. There is a thing that I have always wanted to say to a brigadier."
        Me "Stairs."
    else:
        "That leaves the lift. They have seen the bulb in its roof, and they have all been waiting a very long time. They form a queue. A brigadier walks to the front of it, in a greatcoat like a mattress, and the queue looks at the back of his neck."
        "I stand in the doors. The plate behind me says 8 PERSONS, and I have never in my life passed an overload."
        Me "I'm sorry. This car is full."
    battle gate_lift
    return

# Everybody who was helped on the road.
label volunteers:
    if wick:
        ally wick
        Wick "Don't put me down. I'm not helping. I'm just going to be near their feet."
    if dog:
        ally dog
        "Something brown is already sitting in the road. The clerk examines his pass, and finds it in order."
    if corporal:
        ally corporal
        Corporal "Bright, Corporal. Been fed twice, sir, and issued with a bullet. Say when."
    if pym:
        ally pym
        Pym "I have been asking people to stand clear for fifty-one years, sir. I should like to try it out of doors."
    if okafor:
        ally okafor
        Okafor "I shall be behind you, with the bag. I intend to remain for the whole of it."
    if powder:
        ally powder
        "A mule has come up from Pithead, with a keg, and an invoice marked NIL."
    if fence:
        ally ringers
        "Eight elderly people get out of the lift, each with a handbell in a sock. Nether Stowe has heard that something might need ringing."
    if drummer:
        ally drummer
        "The drummer is carried down in a blanket. He says that most people only need to be told when."
    if lacey:
        ally lacey
        Lacey "Don't look round, squire, I'm in the hedge, I'm not ready for her yet, only I've four hundred tins here and it's all downhill, so you just give us the nod."
    if wick + dog + corporal + pym + okafor + powder + fence + drummer + lacey >= 4:
        "The clerk has had to send up for more paper."
    return

# Those who come in because the lights were on.
label arrivals:
    if signs:
        "At dawn two specks come over the ridge, in paper gowns and very large overcoats. Their pods let go by themselves, they say, and they had no idea what to do, and then there it was on a window. They would like a word with whoever wrote NOT FAR."
    if bassey:
        "Mr Bassey walks in at six, in a fleece from the garden centre. He has eaten every day. He is shown to a bed, and we hear him through ninety metres of concrete."
    if second_tag:
        "A man comes up the road with a wheelbarrow, stopping every quarter of an hour. There is a hand over the side, with a red tag on it. As I watch, it waves."
    if boaters:
        "Ken and Jean arrive with the geraniums. They stand on top of the dam, looking at six kilometres of deep water, and after a while he asks who one sees about a mooring."
    if signs_done:
        "A family of five comes in, who say that they very nearly went left."
    if hedge:
        "A dozen come in together, in good condition, who never want to see rice pudding again."
    if waiting_room:
        "The nineteen from the lay-by come down in a body, holding their numbers."
    if lacey:
        payoff lacey
        "Later there is a squeaking on the road, and a man comes up it, round the craters, with a pram. The Marshal goes down in the lift alone. We see him hold out a jar of cranberry sauce. We see her hit him with her hat, and then not let go."
    return
