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
    hide marshal
    call the_turbines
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
