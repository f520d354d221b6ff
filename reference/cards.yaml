# The wording of insight cards and experiments. {name} is a fact; [key] cites a work in citations.yaml,
# and the sentence before it may claim no more than that work's recorded finding.
cards:
  baseline_tenser:
    title: Tenser than your usual
    seen: &tense_against_baseline
      warm: In this window, {tense} of your {scored} messages read as tense. Over the four weeks before it, that was {other_tense} of {other_scored}.
      clinical: "Tense wording: {tense} of {scored} messages in the window, and {other_tense} of {other_scored} in the previous 28 days."
      direct: "{tense} of {scored} messages read tense. The four weeks before: {other_tense} of {other_scored}."
    science: &mood_and_work Developers describe their mood as affecting their wellbeing and the way they work [graziotin2018].
    question: &what_changed
      warm: Has something been different lately, in the work or outside it?
      clinical: Did the tasks or the circumstances differ in this period?
      direct: What changed?
  baseline_easier:
    title: Easier than your usual
    seen: *tense_against_baseline
    science: &progress In one small study, developers felt better when they sensed that they were making progress [muller2015].
    question: &what_eased
      warm: What do you think has loosened?
      clinical: Which conditions differed while the wording was less tense?
      direct: What got easier?
  baseline_brighter:
    title: Brighter than your usual
    seen: &pleased_against_baseline
      warm: In this window, {pleased} of your {scored} messages read as pleased. Over the four weeks before it, that was {other_pleased} of {other_scored}.
      clinical: "Pleased wording: {pleased} of {scored} messages in the window, and {other_pleased} of {other_scored} in the previous 28 days."
      direct: "{pleased} of {scored} messages read pleased. The four weeks before: {other_pleased} of {other_scored}."
    science: *progress
    question: &what_went_well
      warm: What has been going right lately?
      clinical: Which conditions differed while the wording was more pleased?
      direct: What went right?
  baseline_plainer:
    title: Plainer than your usual
    seen: *pleased_against_baseline
    science: &wording_not_mood Emotion words in everyday speech did not reliably follow how people said they felt [sun2020].
    question: &work_or_words
      warm: Has the work changed, or only the way you write about it?
      clinical: Does the change reflect the tasks, or only the phrasing?
      direct: Different work, or just different words?
  trend_tenser:
    title: Tenser as the days went on
    seen: &tense_over_time
      warm: From {day} on, {tense} of your {scored} messages read as tense. Before that it was {other_tense} of {other_scored}.
      clinical: "Tense wording: {other_tense} of {other_scored} messages before {day}, and {tense} of {scored} from then on."
      direct: "Since {day}, {tense} of {scored} messages read tense. Before: {other_tense} of {other_scored}."
    science: *mood_and_work
    question: *what_changed
  trend_easier:
    title: Easier as the days went on
    seen: *tense_over_time
    science: *progress
    question: *what_eased
  trend_brighter:
    title: Brighter as the days went on
    seen: &pleased_over_time
      warm: From {day} on, {pleased} of your {scored} messages read as pleased. Before that it was {other_pleased} of {other_scored}.
      clinical: "Pleased wording: {other_pleased} of {other_scored} messages before {day}, and {pleased} of {scored} from then on."
      direct: "Since {day}, {pleased} of {scored} messages read pleased. Before: {other_pleased} of {other_scored}."
    science: *progress
    question: *what_went_well
  trend_plainer:
    title: Plainer as the days went on
    seen: *pleased_over_time
    science: *wording_not_mood
    question: *work_or_words
  arousal_rising:
    title: More emphasis as the days went on
    seen: &stirred_over_time
      warm: From {day} on, {stirred} of your {scored} messages read as stirred. Before that it was {other_stirred} of {other_scored}.
      clinical: "High-arousal wording: {other_stirred} of {other_scored} messages before {day}, and {stirred} of {scored} from then on."
      direct: "Since {day}, {stirred} of {scored} messages read stirred. Before: {other_stirred} of {other_scored}."
    science: &two_axes How activated a feeling is, and how pleasant, are two separate axes [russell1980]. Reading the first from text is rough.
    question: &pace
      warm: Has the pace changed, and does it suit you?
      clinical: Does this correspond to a change in workload or pace?
      direct: Did the pace change?
  arousal_falling:
    title: Less emphasis as the days went on
    seen: *stirred_over_time
    science: *two_axes
    question: *pace
  time_of_day:
    title: The {name} hours read tenser
    seen:
      warm: In the {name} hours, {tense} of your {scored} messages read as tense. In the rest of the day it was {other_tense} of {other_scored}.
      clinical: "Tense wording: {tense} of {scored} messages in the {name} hours, and {other_tense} of {other_scored} at other times."
      direct: "In the {name} hours, {tense} of {scored} messages read tense. Other times: {other_tense} of {other_scored}."
    science: Across millions of tweets, wording was brighter early in the day and less so as it went on [golder2011]. That is an average, not a forecast for you.
    question:
      warm: Is it the hour, do you think, or the kind of work that ends up there?
      clinical: Do the tasks in those hours differ from the rest?
      direct: The hour, or the work?
  project:
    title: One project reads tenser
    seen:
      warm: In {name}, {tense} of your {scored} messages read as tense. Elsewhere it was {other_tense} of {other_scored}.
      clinical: "Tense wording: {tense} of {scored} messages in {name}, and {other_tense} of {other_scored} in other projects."
      direct: "In {name}, {tense} of {scored} messages read tense. Elsewhere: {other_tense} of {other_scored}."
    science: At one large company, developers' good days depended on having control over the day and on it going to plan [meyer2021].
    question:
      warm: How much of that project is yours to steer at the moment?
      clinical: Does that project differ in difficulty, or in how much you control it?
      direct: What makes that one harder?

  rough_patch:
    title: Rough patches
    seen:
      warm: Your wording hit {count:rough patch}, where tense messages came close together. In {passed}, you were soon writing evenly again.
      clinical: "Clusters of two or more tense messages: {count}. Followed within 30 minutes by wording that was not tense: {passed}."
      direct: "{count:rough patch}; {passed} passed while you kept going."
    science: Developers trace frustration to many ordinary causes, such as broken tools [ford2015]. What came before a patch need not be its cause.
    question:
      warm: Looking back, what helped, or would have?
      clinical: Do the circumstances listed match your recollection?
      direct: What helped?
  rhythm:
    title: Your rhythm
    seen:
      warm: You typed on {days:day}, and your longest stretch without a break ran {longest:duration}.
      clinical: "Active days: {days}. Longest stretch with no gap of 20 minutes: {longest:duration}."
      direct: "{days:active day}. Longest stretch: {longest:duration}."
    science: &own_hours Developers' hours vary so much that they only mean something against a person's own habits [claes2018]. A gap in typing may not be a rest.
    question:
      warm: Is that a rhythm you would choose?
      clinical: Does this schedule match the one you intended?
      direct: Does that suit you?
  vocabulary:
    title: Words that came up more
    seen:
      warm: In these {scored} messages, {count:feeling word} came up far more than in the {other_scored} of the four weeks before.
      clinical: "Feeling words at four times their earlier rate or more: {count}, in {scored} messages against {other_scored}."
      direct: "{count:feeling word} came up far more in these {scored} messages than in the {other_scored} before."
    science: We know of no study showing that a change of words marks a change of state. Words come and go by chance.
    question: *work_or_words
  self_focus:
    title: How often you wrote “I”
    seen:
      warm: You wrote I, me or my {count:time}, which is {rate:.1f} in every hundred words. Over the four weeks before, it was {usual_rate:.1f}.
      clinical: "First-person words: {count} in {words}, or {rate:.1f} per hundred, against {usual_rate:.1f} in the previous 28 days."
      direct: "I, me or my: {count:time}, {rate:.1f} per hundred words. Usually {usual_rate:.1f}."
    science: Little can be read into this. Its link with distress is very slight, and did not appear in impersonal writing [tackman2019].
    question: *work_or_words
  complexity:
    title: How often you gave reasons
    seen:
      warm: Words such as “because” and “however” came up {count:time}, which is {rate:.1f} in every hundred. Over the four weeks before, it was {usual_rate:.1f}.
      clinical: "Reasoning words: {count} in {words}, or {rate:.1f} per hundred, against {usual_rate:.1f} in the previous 28 days."
      direct: "Reasoning words: {count}, {rate:.1f} per hundred words. Usually {usual_rate:.1f}."
    science: We know of no evidence that this count says anything about a person's state. Some tasks simply need more explaining.
    question: *work_or_words
  streak:
    title: A run of like conversations
    seen:
      warm: Starting on {day}, your wording leaned {quadrant} in {count} conversations in a row.
      clinical: "Consecutive conversations in the {quadrant} quadrant: {count}, from {day}."
      direct: "{count} conversations in a row leaned {quadrant}, from {day}."
    science: Developers go through a wide range of feelings while changing code [muller2015]. Runs like this also turn up by chance.
    question:
      warm: Did those conversations have something in common?
      clinical: Did those conversations share a task?
      direct: Same problem each time?
  daily_range:
    title: From one day to the next
    seen:
      warm: Over {days} days, the daily mean of your wording ran from {lowest:signed} to {highest:signed} in valence, and from {calmest:.2f} to {liveliest:.2f} in arousal.
      clinical: "Range of daily means over {days} days: valence {lowest:signed} to {highest:signed}, arousal {calmest:.2f} to {liveliest:.2f}."
      direct: "{days} days. Valence ran {lowest:signed} to {highest:signed}, arousal {calmest:.2f} to {liveliest:.2f}."
    science: Between people, larger swings of feeling go with somewhat lower wellbeing, but the link is modest [houben2015]. It says little about one person's typing.
    question:
      warm: Which of those days do you still remember?
      clinical: Do the highest and lowest days match your recollection?
      direct: Which days stand out to you?
  mix:
    title: How your wording divides
    seen:
      warm: Of the {scored:message} read, {plain} came out plain, {pleased} pleased and {tense} tense.
      clinical: "Messages scored: {scored}. Plain {plain}, pleased {pleased}, tense {tense}."
      direct: "{scored:message}: {plain} plain, {pleased} pleased, {tense} tense."
    science: *wording_not_mood
    question:
      warm: Does that match how these days were for you?
      clinical: Does this agree with your own assessment?
      direct: Sound right?
  busiest_part:
    title: When you typed most
    seen:
      warm: You sent {count} of your {messages} messages in the {name} hours.
      clinical: "Messages in the {name} hours: {count} of {messages}."
      direct: "{count} of {messages} messages came in the {name} hours."
    science: *own_hours
    question:
      warm: Are those the hours you would choose?
      clinical: Are these your intended hours?
      direct: By choice?

# The lines listed under a card, the same in every tone.
details:
  word: “{word}” {count:time}, against {usual} before
  patch: "{day}, {name}: {tense} tense messages, {aim}. {before} {ending}"
  breaks: "Breaks of 20 minutes or more: {breaks}"
  late_nights: "Days that ran past ten at night: {late}"
  days_off: "Days off: {days_off} of {whole_days}"
  parallel: "Most conversations at once: {parallel}"
  stretch_and_norm: "In the weeks before, a day's longest stretch was typically {usual_longest:duration}, and at most {usual_record:duration}."
  breaks_and_norm: "Breaks of 20 minutes or more: {breaks}; typically {usual_breaks} a day"
  late_nights_and_norm: "Days that ran past ten at night: {late}; before, {usual_late} of {usual_days}"
  days_off_and_norm: "Days off: {days_off} of {whole_days}; before, {usual_days_off} of {usual_length}"
  parallel_and_norm: "Most conversations at once: {parallel}; before, {usual_parallel}"

# `counted` names the count again when a later report says what has changed.
experiments:
  short_break:
    title: A few minutes away
    because: Your longest stretch without a break ran {measure:duration}.
    idea: Research suggests that breaks of up to ten minutes leave people a little less tired [albulescu2022]. One might fit while the agent is busy.
    counted: "Longest stretch: {then:duration} then, {now:duration} now."
  set_aside:
    title: Putting the stubborn one down
    because: One conversation held {measure} tense messages.
    idea: In studies of puzzles, setting a problem aside helped on average, more so after real effort on it [sio2009]. Worth trying, if it fits.
    counted: "Most tense messages in one conversation: {then} then, {now} now."
  if_then:
    title: Deciding beforehand
    because: "{measure} tense messages read as aimed at the agent."
    idea: Studies indicate that an if-then plan makes people likelier to act on a goal [gollwitzer2006]. One might be “if I have said it twice, I start a fresh conversation”.
    counted: "Tense messages aimed at the agent: {then} then, {now} now."
  switch_off:
    title: A stretch with none of this in it
    because: You typed on {measure} days in a row.
    idea: People who switch off from work in their free time tend to report less strain [sonnentag2015]. If this is your free time, that may not apply.
    counted: "Days in a row: {then} then, {now} now."
  next_step_note:
    title: A line for next time
    because: "{measure} conversations ended on a tense message."
    idea: In lab studies, making a specific plan for an unfinished goal kept it from intruding on other things [masicampo2011]. One line on the next step could be enough.
    counted: "Conversations that ended on a tense message: {then} then, {now} now."
  own_name:
    title: Talking to yourself by name
    because: "{measure} tense messages read as being about yourself."
    idea: People who thought through a stressful moment using their own name were less distressed by it [kross2014]. Worth trying, if it fits.
    counted: "Tense messages about yourself: {then} then, {now} now."
  one_at_a_time:
    title: An hour with one conversation
    because: You had {measure} conversations going at once.
    idea: In two lab experiments, people who left a task unfinished did worse on the next [leroy2009]. Parallel agents may be different, and an hour with just one would let you compare.
    counted: "Most conversations at once: {then} then, {now} now."
  change_of_scene:
    title: Thinking on the move
    because: Your wording hit {measure:rough patch}.
    idea: People came up with more new ideas while walking than while sitting [oppezzo2014]. It may suit a search for another approach; if walking is not for you, any time away from the screen could stand in.
    counted: "Rough patches: {then} then, {now} now."
  small_wins:
    title: Noting what moved
    because: "{measure} of your messages read as pleased."
    idea: In knowledge workers' diaries, good days went with progress, even small progress [amabile2011]. A line at the end of the day could keep yours in view.
    counted: "Pleased messages: {then} then, {now} now."

# What a muted topic covers. Naming any one of its phrases mutes them all.
topics:
  sleep: [sleep, sleepy, asleep, bed, night, late nights, ten at night]
  breaks: [breaks, longest stretch]
  time_off: [time off, days off, days in a row, weekends, switch off]
  exercise: [exercise, walking, walk]
  self_focus: [self focus, first person, about yourself]
