# Twenty conversations with Wren, who is invented. Each `standing` is level, xp and xpToNext, worked out as in `sum`.
- sum: nothing yet
  standing: [1, 0, 500]
  update:
    name: Wren
    subtitle: Night-shift baker, learning to want things out loud
    sessionCount: 1
    lastSession: 2026-01-05
    sessionRead: Wren asked for accountability, but came alive only when talking about a stall of her own.
    insights:
      - name: The night shift
        entries:
          - {title: Why I came, events: [Covered a fourth extra shift in a month without being asked.]}
- sum: new quests and first readings earn nothing
  standing: [1, 0, 500]
  update:
    _partial: true
    lastSession: 2026-01-12
    health: 55
    mana: 40
    mainQuest: {title: Sell my own bread in public, doneWhen: A stranger has paid for a loaf.}
    sideQuests:
      - {id: stall, title: Book a stall at the spring market, xpReward: 100}
      - {id: rota, title: Tell Odile I am leaving Sundays, xpReward: 150}
- sum: an award of 40
  standing: [1, 40, 500]
  update:
    _merge: true
    lastSession: 2026-01-19
    air: {score: 30}
    fire: {score: 62}
    earth: {score: 20}
    water: {score: 45}
    skills:
      - {name: The Plain No, role: DPS, priority: 1, xpReward: 80, description: "Declining in one sentence, with no apology attached."}
      - {name: Leaving It Be, role: Tank, priority: 2, description: Letting a loaf be good enough and walking away from the oven.}
      - {name: Taking the Compliment, role: Support, priority: 3, description: Saying thank you and then saying nothing else.}
      - {name: Naming the Price, role: Lead, priority: 4, description: Saying what the work costs before anyone asks for a discount.}
    _xpLog: [{amount: 40, reason: Saw that she volunteers whenever the kitchen goes quiet}]
- sum: 40 + 30% of 100
  standing: [1, 70, 500]
  update:
    _merge: true
    lastSession: 2026-01-26
    sideQuests: [{id: stall, progress: 30}]
    enemies:
      bosses:
        - name: USEFUL OR UNWELCOME
          class: dps
          priority: 1
          desc: The old rule that a place at any table has to be worked for, every day, from scratch.
          whyBoss: The extra shifts, the low prices and the endless test bakes all ease the same fear.
          origin: The eldest of five, praised for being no trouble.
          counter: Wait ten seconds before offering to help.
          counterSkill: The Plain No
          vulnerabilities: [{title: The silence after a request, desc: Someone else usually fills it.}]
          minions:
            - {name: YES BEFORE THE QUESTION ENDS, type: compulsion, class: dps, priority: 2}
            - name: CHARGING IS GREEDY
              type: limitingBelief
              class: dps
              priority: 3
              belief: '"If I ask what it is worth, they will leave."'
              counter: Write the price on the board the night before.
              counterSkill: Naming the Price
            - name: PRAISE IS ONLY POLITENESS
              type: blindspot
              class: tank
              priority: 5
              desc: Kind words are filed as manners before they can land.
              counter: Write the sentence down exactly as it was said.
              counterSkill: Taking the Compliment
      current: [{name: ONE MORE TEST BAKE, type: compulsion, class: tank, priority: 4, counterSkill: Leaving It Be}]
- sum: 70 + 10% of 400
  standing: [1, 110, 500]
  update:
    _merge: true
    lastSession: 2026-02-02
    mainQuest: {progress: 10}
    allies:
      - {name: The Lido at Dawn, type: sources, desc: Twenty cold lengths on the way home., corruption: Skipped whenever it feels unearned.}
      - {name: Uncle Bram, type: loot, desc: "Asks one question, then waits for the real answer."}
      - {name: The Night Bus, type: sources}
      - {name: Apron First, type: spell, desc: Once the apron is on the rest follows.}
      - {name: People Survive a No, type: liberatingBelief, desc: "Tested three times so far, with no casualties."}
    values:
      - {name: Craft, priority: 1, threat: none, alignment: 85, description: Making one thing properly.}
      - {name: Candour, priority: 2, threat: amber, alignment: 55, description: Saying it while it is still small.}
    needs:
      - {name: Daylight, priority: 1, threat: red, alignment: 30, description: Some of each day spent awake in the sun.}
      - {name: Company, priority: 2, threat: none, alignment: 70, description: People who want nothing baked.}
- sum: 110 + 50% of 150 + 25 for tier II
  standing: [1, 210, 500]
  update:
    _merge: true
    lastSession: 2026-02-09
    earth: {score: 35}
    sideQuests: [{id: rota, progress: 50}]
    activities:
      - {id: daylight, name: Time in Daylight, type: timer, target: 40, unit: minutes, xpPerUnit: 2, description: "Outdoors, with nothing to carry."}
      - {id: swim, name: Swims, type: number, resetPeriod: week, target: 3, unit: swims, description: Earned or not.}
- sum: 210 + the other 75 + 50 + 80
  standing: [1, 415, 500]
  update:
    _merge: true
    lastSession: 2026-02-16
    sideQuests: [{id: rota, progress: 100, howResolved: "Said it by the flour bins. Odile said, about time."}]
    skills: [{name: The Plain No, mastery: 2}]
    achievements: [{title: A Sunday of her own, type: deed, description: Gave up the shift that nobody had asked her to keep.}]
    insights:
      - entries:
          - title: It took nine seconds
            events: [Told Odile she would stop working Sundays.]
            insights: [The dread had lasted a month and the conversation less than a minute.]
- sum: 415 + 30 + 60 = 505, less 500
  standing: [2, 5, 600]
  update: {_merge: true, lastSession: 2026-02-23, mainQuest: {progress: 25}, sideQuests: [{id: stall, progress: 60}]}
- sum: a loss of 30 stops at 0
  standing: [2, 0, 600]
  update:
    _partial: true
    lastSession: 2026-03-02
    health: 42
    earth: {score: 22}
    _xpLog: [{amount: -30, reason: Took two Sundays back and asked for that to count}]
- sum: 50 for tier III + 60, and earth's tier II was paid before
  standing: [2, 110, 600]
  update:
    _partial: true
    lastSession: 2026-03-09
    earth: {score: 48}
    water: {score: 55, sliderLabel: Cried at Bram's table and stayed for supper}
    _locked: [allies.Uncle Bram.name]
    _xpLog: [{amount: 60, reason: Told Bram how tired she is}]
- sum: 110 + the 40 that is left of the 100 named
  standing: [2, 150, 600]
  update:
    _partial: true
    _instructionsVersion: 1.7.5
    sessionCount: 11
    lastSession: 2026-03-16
    xp: 210
    sideQuests:
      - {id: prices, title: Raise the rye to its real price, doneWhen: The board says six pounds., nextStep: Cost one batch honestly.}
      - {id: curtains, title: Sleep seven hours after each shift, progress: 15, nextStep: Hang the blackout curtains.}
    completedQuests:
      - {title: Book a stall at the spring market, completedDate: March 2026, xpEarned: 100, howResolved: "Pitch fourteen, beside the honey."}
    _xpLog:
      - {date: 16/03/2026, type: session, amount: 100, reason: "Side quest complete: Book a stall at the spring market", totalAfter: 210}
- sum: 150 + 60 + 50
  standing: [2, 260, 600]
  update:
    _merge: true
    lastSession: 2026-03-23
    enemies:
      bosses:
        - name: USEFUL OR UNWELCOME
          hp: 70
          minions: [{name: YES BEFORE THE QUESTION ENDS, hp: 0, howDefeated: Three weeks of hearing the whole question first.}]
    achievements: [{title: Helping was a way of hiding, type: insight, description: Nobody asks what you want while you are carrying trays.}]
    classes: [{name: Hearthkeeper, icon: 🔥, role: Support, description: Keeps others warm without using herself as the fuel.}]
- sum: 260 + 25% of 400
  standing: [2, 360, 600]
  update:
    _merge: true
    lastSession: 2026-03-30
    mainQuest: {progress: 50}
    statusSliders: {focus: 70, energy: 50, agency: 65, aliveness: 75}
    coreSkills:
      sleep: {score: 45, trend: up-slight}
      movement: {score: 70}
      nutrition: {score: 55, trend: down-slight}
      connection: {score: 65, trend: up-strong}
- sum: 360 + two steps of 50 + 50 for tier III
  standing: [2, 510, 600]
  update:
    _merge: true
    lastSession: 2026-04-06
    air: {score: 52, sliderLabel: "Laughed at a collapsed loaf, then sold it as toast"}
    skills: [{name: Leaving It Be, mastery: 3}]
    insights:
      - name: Pitch fourteen
        entries: [{title: The loaf that fell, events: [A batch collapsed and she did not bake it again.]}]
- sum: 510 + 25, later in the same conversation
  standing: [2, 535, 600]
  update: {_partial: true, sessionCount: 14, lastSession: 2026-04-06, _xpLog: [{amount: 25, reason: Remembered asking for a lift home}]}
- sum: 535 + 120 = 655, less 600
  standing: [3, 55, 720]
  update:
    _merge: true
    lastSession: 2026-04-20
    enemies: {current: [{name: ONE MORE TEST BAKE, hp: 0, howDefeated: Wrote the recipe down in ink.}]}
- sum: 55 + 40% of 75
  standing: [3, 85, 720]
  update:
    _merge: true
    lastSession: 2026-04-27
    _archive: [allies.The Night Bus]
    sideQuests: [{id: prices, progress: 40}]
    enemies: {bosses: [{name: USEFUL OR UNWELCOME, hp: 55, minions: [{name: CHARGING IS GREEDY, hp: 60}, {name: PRAISE IS ONLY POLITENESS, hp: 80}]}]}
- sum: 85 + the other 200 + 100 + 100 for tier IV
  standing: [3, 485, 720]
  update:
    _merge: true
    lastSession: 2026-05-11
    fire: {score: 78, sliderLabel: "Baked forty loaves for joy, and a little for applause"}
    completedMainQuests: [{title: Sell my own bread in public, howResolved: Sold out by eleven.}]
    mainQuest:
      title: Move from night shifts to my own mornings
      description: Grow the stall until it can replace three nights a week at the bakery.
      whyItMatters: She has not had breakfast with anyone in four years.
      doneWhen: A whole month passes with no more than two nights a week.
      nextSteps: [{text: Ask the corner cafe about a standing order}]
    achievements: [{title: "A baker, said out loud", type: transmutation, xpReward: 100, description: "Asked what she does, she left out the word just."}]
    insights:
      - entries:
          - title: Sold out by eleven
            events: [Forty loaves went in three hours., A man came back to buy a second.]
            insights: ["Being paid felt like being believed, and not like taking something."]
            tensions: [She gave the last three away and is not sure why.]
- sum: 485 + 50 and 100 for two tiers + 80
  standing: [3, 715, 720]
  update:
    _merge: true
    lastSession: 2026-05-25
    earth: {score: 76, sliderLabel: Turned down the wedding order and slept well}
    skills: [{name: The Plain No, mastery: 3}]
    classes: [{name: Dawn Merchant, icon: 🌾, role: Lead, description: Sets her own hours and her own prices.}]
- sum: 715 + 20% of 400 = 795, less 720
  standing: [4, 75, 864]
  update:
    _merge: true
    lastSession: 2026-06-08
    health: 68
    mana: 74
    mainQuest: {progress: 20}
    sessionRead: Wren now refuses easily on behalf of the stall. She has yet to refuse anything simply because she would rather rest.
    keyQuestions:
      - question: What would you do with a morning that nobody needed?
      - question: Who are the last three loaves really for?
      - question: What did Odile see that took you a year?
    progression: |-
      Wren arrived in January with flour in her cuffs and a request to be made more disciplined. She was already working six nights in seven. What she wanted, it turned out, was a trestle table with her own name on it, and she could only say so quickly, between other subjects.

      The spring was spent on small refusals. She gave up Sundays, took two of them back, and gave them up again. In May she stood beside the honey seller with forty loaves, and by eleven she had none.

      Now the stall is real and the nights are negotiable. The open question is whether she may have a morning that is of no use to anyone.
    insights:
      - entries:
          - title: Breakfast, at breakfast time
            events: [Dropped Thursday nights at the bakery., Ate eggs with Bram at eight in the morning.]
            insights: [She filled the free night with accounts before noticing that she had.]
            tensions: [Rest still seems to need a reason.]
