# Words that play the same part in a sentence. Each kind is one more number in a word's vector.
suicide: suicide suicides suicidal suicidality unalive unalived unaliving sewerslide sewerslidal ctb ideation kms kys seppuku
death: die dies died dying dead death deaths perish deceased fatal lethal funeral grave buried corpse coffin widow widower
  nonexistence oblivion heaven afterlife obituary eulogy morgue
killing: kill kills killed killing hang hanged hanging drown drowned drowning shoot shooting shot poison poisoned
  suffocate strangle murder offing topping euthanize
injury: hurt hurts hurting harm harms harmed harming cut cuts cutting burn burns burned burnt burning injure injured injuring
  injury bleed bleeding bled blood scar scars scratch scratching slit slash slashed stab bruise bruises punch punching
  punish punishing starve starving mutilate wounds stitches sh relapse relapsed
medicine: pills pill tablets meds medication medications medicine painkillers antidepressants prescription overdose overdosed
  overdosing od dose bottle insulin swallowed downed stash stockpiling
means: rope noose blade blades razor razors knife knives gun bullet bridge roof rooftop ledge cliff cliffs balcony tracks
  train traffic truck bus river overpass
life: life live living alive exist exists existing existed existence breathe breathing born survive survived surviving
  earth world planet
ending: end ends ended ending over stop stopped quit done finish finished cease
absence: gone disappear disappeared disappearing vanish vanished leave leaving goodbye goodbyes farewell without
finality: forever permanently permanent final last ever never
despair: hopeless worthless pointless burden unbearable meaningless empty numb pain suffering misery trapped despair useless
wish: want wants wanted wanting wish wished wishing hope hoping pray praying crave craving urge urges tempted rather ready
  fantasize fantasise daydream longing
thought: think thinking thought thoughts consider considering considered contemplate contemplating contemplated plan plans
  planning planned decided deciding intend imagine imagining
care: therapist psychiatrist psych ward hospital hospitalized hospitalised er icu crisis hotline helpline samaritans ambulance
  sectioned discharged counsellor counselor
self: myself
writer: i me my mine myself
others: he she him her his they them their himself herself themselves yourself itself someone somebody friend cousin colleague
  coworker patient patients client clients student students people person
kin: family mum mom mother dad father parents kids children son daughter wife husband partner brother sister everyone everybody
  nobody anyone friends
software: process processes server servers thread threads worker workers pod pods container containers job jobs script daemon
  session connection socket cron build builds test tests bug bugs code codebase repo branch merge commit deploy function module
  file files api app database db query cache queue config library framework feature project ticket sprint pr endpoint loop
  task service instance node docker css regex linter migration release refactor page button modal flag key keys aws prod
  request timeout terminal shell python javascript typescript react java error errors logs pipeline ci meeting standup deadline
game: game games player players level boss respawn respawns spawn enemy enemies npc hp health damage lava spikes grenade
  potion potions checkpoint map hitbox score quest dungeon minecraft unity godot sprite teammate teammates spell inventory
fiction: character characters story novel chapter scene screenplay poem song lyrics narrator protagonist villain hero heroine
  monologue dialogue movie film book fiction essay documentary
screening: classifier classify detect detects detection moderation filter filters flag flags flagged keyword keywords dataset
  label labels prevention chatbot bot user users survey questionnaire research study rates policy posts phrases examples
device: battery laptop phone charger mouse headphones airpods wifi router percent macbook keyboard gpu ssd disk car
figurative: laughing laughter embarrassment boredom bored cringe hunger hill coffee curiosity
mishap: accidentally accident shaving chopping cooking oven gym bike paper skiing football flu cold
