# The wording of insight cards and experiments. {name} is a fact; [key] cites a work in citations.yaml;
# report/phrases.py explains the rest. The sentence before a citation may claim no more than that work's recorded finding.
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

  agent:
    title: Your wording reads tenser with {name}
    seen:
      warm: With {name}, {tense} of your {scored} messages read as tense. Elsewhere it was {other_tense} of {other_scored}.
      clinical: "Tense wording: {tense} of {scored} messages to {name}, and {other_tense} of {other_scored} to other agents."
      direct: "With {name}, {tense} of {scored} messages read tense. Elsewhere: {other_tense} of {other_scored}."
    science: &not_a_ranking We know of no study that compares agents this way. People give different agents different work.
    question: &agent_or_work
      warm: Is it the agent, do you think, or the jobs that you give it?
      clinical: Do the tasks given to that agent differ from the rest?
      direct: The agent, or the jobs it gets?
  pushback_more:
    title: More going back and forth than usual
    seen: &pushing_against_baseline
      warm: You pushed back in {pushed} of your {scored} replies to the agent. Over the four weeks before, it was {other_pushed} of {other_scored}.
      clinical: "Pushing back: {pushed} of {scored} replies in the window, and {other_pushed} of {other_scored} in the previous 28 days."
      direct: "You pushed back in {pushed} of {scored} replies. The four weeks before: {other_pushed} of {other_scored}."
    science: *progress
    question:
      warm: Has the work got harder, or has something else changed?
      clinical: Did the tasks or the tools differ in this period?
      direct: Harder work, or something else?
  pushback_less:
    title: Less going back and forth than usual
    seen: *pushing_against_baseline
    science: *progress
    question:
      warm: What do you think has been helping?
      clinical: Which conditions differed while there was less pushing back?
      direct: What helped?
  pushback_time_of_day:
    title: It takes more tries in the {name} hours
    seen:
      warm: In the {name} hours you pushed back in {pushed} of {scored} replies. At other times it was {other_pushed} of {other_scored}.
      clinical: "Pushing back: {pushed} of {scored} replies in the {name} hours, and {other_pushed} of {other_scored} at other times."
      direct: "In the {name} hours you pushed back in {pushed} of {scored} replies. Other times: {other_pushed} of {other_scored}."
    science: &own_hours Developers' hours vary so much that they only mean something against a person's own habits [claes2018]. A gap in typing may not be a rest.
    question:
      warm: Is it the hour, do you think, or the kind of work that ends up there?
      clinical: Do the tasks in those hours differ from the rest?
      direct: The hour, or the work?
  pushback_project:
    title: One project takes more tries
    seen:
      warm: In {name} you pushed back in {pushed} of {scored} replies. Elsewhere it was {other_pushed} of {other_scored}.
      clinical: "Pushing back: {pushed} of {scored} replies in {name}, and {other_pushed} of {other_scored} in other projects."
      direct: "In {name} you pushed back in {pushed} of {scored} replies. Elsewhere: {other_pushed} of {other_scored}."
    science: *progress
    question:
      warm: Is there something about that project which the agent keeps missing?
      clinical: Does that project differ in difficulty, or in what the agent is told of it?
      direct: What does the agent keep missing there?
  pushback_stretch:
    title: It takes more tries late in a long stretch
    seen:
      warm: After an hour without a break, you pushed back in {pushed} of {scored} replies. Earlier on it was {other_pushed} of {other_scored}.
      clinical: "Pushing back: {pushed} of {scored} replies an hour or more into a stretch, and {other_pushed} of {other_scored} before that."
      direct: "Past the first hour, you pushed back in {pushed} of {scored} replies. Before: {other_pushed} of {other_scored}."
    science: Short breaks leave people a little less tired [albulescu2022]. But a hard problem also keeps a person at it, so this may run either way.
    question:
      warm: Do the hard problems make the stretch long, or the other way about?
      clinical: Does difficulty prolong those stretches, or follow from them?
      direct: Which comes first, the long stretch or the trouble?
  pushback_agent:
    title: It takes more tries with {name}
    seen:
      warm: With {name} you pushed back in {pushed} of {scored} replies. Elsewhere it was {other_pushed} of {other_scored}.
      clinical: "Pushing back: {pushed} of {scored} replies to {name}, and {other_pushed} of {other_scored} to other agents."
      direct: "With {name} you pushed back in {pushed} of {scored} replies. Elsewhere: {other_pushed} of {other_scored}."
    science: *not_a_ranking
    question: *agent_or_work

  checkins:
    title: What your better days have in common
    seen:
      warm: "You have checked in on {days} working days. [[Set beside what you did on them, {clear:~thing} stood out from chance.||Nothing that you did on them clearly goes with how they felt.]]"
      clinical: "Working days with a check-in: {days}. Links that beat chance: {clear}."
      direct: "{days} rated days. [[{clear:~clear link}.||No clear link.]]"
    science: In knowledge workers' diaries, good days went with progress on work that mattered to them [amabile2011]. A link does not show a cause.
    question:
      warm: Does that match what you would have guessed?
      clinical: Does this agree with your own account of those days?
      direct: Ring true?
  sticking_point:
    title: Where it stuck
    seen:
      warm: "One problem, on {day}, took {tries:~try}[[, and it gave way in the end{gave_way:!}]]."
      clinical: "Sticking points: 1, of {tries} tries. Resolved: {gave_way}."
      direct: "One sticking point: {tries:~try} on {day}.[[ It gave way.{gave_way:!}]]"
    science: &frustration Developers trace frustration to many ordinary causes, such as broken tools [ford2015].
    question: &what_moved_it
      warm: Looking back, what moved it, or might have?
      clinical: Which step, if any, preceded a resolution?
      direct: What moved it?
  sticking_points:
    title: Where it stuck
    seen:
      warm: "Things stuck {count:times}, and the worst took {tries:~try}. [[You saw {gave_way:~} through to something that worked or landed.||How they ended does not show here.]]"
      clinical: "Sticking points: {count}. Most tries: {tries}. Ended in a commit or a report that it worked: {gave_way}."
      direct: "{count:~sticking point}, the worst of {tries:~try}.[[ You got {gave_way:~} through.]]"
    science: *frustration
    question:
      warm: Looking back, was there anything that those problems had in common?
      clinical: Did those problems share a cause?
      direct: Anything in common?
  stepping_in:
    title: Stepping in
    seen:
      warm: You stopped the agent or turned down a step {count:times}[[, where about {expected:~} would be usual for you|| in {messages} messages]].
      clinical: "Interruptions and rejections: {count} in {messages} messages[[, against an expected {expected}]]."
      direct: You stepped in {count:times}.[[ Usually it would be about {expected:~}.]]
    science: At one large company, developers' good days depended on having control over the day and on it going to plan [meyer2021].
    question:
      warm: Was that you steering, or the agent wandering off?
      clinical: Were those changes of plan, or corrections of the agent?
      direct: Steering, or damage control?
  locked_out:
    title: Shut out
    seen:
      warm: A limit, a login or an outage got in your way {count:times}, most of all on {day}. What you sent again then is not counted as pushing back.
      clinical: "Lock-outs: {count}, most on {day}. Messages sent again after one are not counted as pushing back."
      direct: Locked out {count:times}, mostly on {day}.
    science: *frustration
    question:
      warm: Did the wait cost you much, or was it a breather?
      clinical: Did those interruptions affect the day's plan?
      direct: Did it cost you?
  waiting:
    title: While the agent worked
    seen:
      warm: The agent worked by itself for {minutes:about} in all[[, and its longest turn took {longest:about}]].
      clinical: "Agent time: {minutes:duration} over {turns:turn}. Turns of 20 minutes or more: {long}."
      direct: "{minutes:about} of agent time.[[ Longest turn: {longest:about}.]]"
    science: In two lab experiments, people who left a task unfinished did worse on the next [leroy2009]. Waiting on an agent may be different.
    question:
      warm: Where does your attention go while you wait?
      clinical: How is the waiting time used?
      direct: What do you do meanwhile?
  longer_days:
    title: Longer days than usual
    seen: &hours_against_usual
      warm: Your {days:~} whole days held {active:about} each at the keys. Over the four weeks before, a day held {usual:about}.
      clinical: "Active time a day: {active:duration} over {days} whole days, against {usual:duration} in the previous 28 days."
      direct: "{active:about} a day. Usually {usual:about}."
    science: *own_hours
    question:
      warm: Was that a push you chose, or one that crept up on you?
      clinical: Was the increase planned?
      direct: By choice?
  shorter_days:
    title: Shorter days than usual
    seen: *hours_against_usual
    science: *own_hours
    question:
      warm: Where did the time go instead?
      clinical: Did other work or rest take that time?
      direct: What took its place?
  late_days:
    title: Late finishes
    topic: sleep
    seen:
      warm: "{late:~} of your {days:~day} ran past ten at night, once as far as {last:clock} on {day}.[[ In the weeks before, it was {usual_late} of {usual_days}.]]"
      clinical: "Days that ran past 22:00: {late} of {days}[[, against {usual_late} of {usual_days} before]]. The latest such message came at {last:clock}."
      direct: "{late:~} late days of {days:~}. The latest message of a night: {last:clock}.[[ Before: {usual_late} of {usual_days}.]]"
    science: *own_hours
    question:
      warm: Are those hours yours by choice?
      clinical: Are these your intended hours?
      direct: By choice?
  short_night:
    title: A short night
    topic: sleep
    seen:
      warm: Only {minutes:about} lay between one day's last message and {first:clock} on {day}.[[ The gap was under seven hours {others:~other time}.]]
      clinical: "Shortest gap between two days: {minutes:duration}, before {day}. Other gaps under seven hours: {others}."
      direct: Just {minutes:about} between finishing and starting again on {day}.
    science: *own_hours
    question:
      warm: How was the day after?
      clinical: Did that gap leave time for sleep?
      direct: Enough rest?
  long_stretch:
    title: A long sitting
    topic: breaks
    seen:
      warm: On {day} you went {longest:about} without a pause of 20 minutes[[, and your longest in the weeks before was {usual_record:about}]].
      clinical: "Longest stretch with no gap of 20 minutes: {longest:duration}, on {day}[[; the previous longest was {usual_record:duration}]]."
      direct: "{longest:about} straight on {day}.[[ Your longest before: {usual_record:about}.]]"
    science: Short breaks leave people a little less tired [albulescu2022]. A gap in typing may not be a rest, and an unbroken stretch may be a good one.
    question:
      warm: Were you absorbed, or just unable to put it down?
      clinical: Was that stretch absorbing, or draining?
      direct: Absorbed, or stuck?
  no_day_off:
    title: No day off in a while
    topic: time off
    seen:
      warm: Up to {day}, you had typed to an agent on {days:~day} running.
      clinical: "Consecutive active days up to {day}: {days}."
      direct: "{days:~day} running, up to {day}."
    science: People who switch off from work in their free time tend to report less strain [sonnentag2015]. If this is your free time, that may not apply.
    question:
      warm: Is this work, or the thing that you do for fun?
      clinical: Is a day off planned?
      direct: When is the next day off?
  at_once:
    title: Several things at once
    seen:
      warm: On {day} you were typing in {most:~conversation} by turns[[, and in the weeks before it was never more than {usual:~}]].
      clinical: "Most conversations at once: {most}, on {day}[[; the previous most was {usual}]]."
      direct: "{most:~conversation} at once on {day}.[[ Your most before: {usual:~}.]]"
    science: In two lab experiments, people who left a task unfinished did worse on the next [leroy2009]. Parallel agents may be different.
    question:
      warm: Did that feel like momentum, or like juggling?
      clinical: Did switching between them carry a cost?
      direct: Momentum, or juggling?
  rough_patch:
    title: When the words got sharp
    seen:
      warm: Tense messages came close together {count:times}.[[ Each time, you were soon writing evenly again.{all_passed:!}]][[ You were soon writing evenly again.{only_passed:!}]][[ You were soon writing evenly again after {some_passed:~} of those.]]
      clinical: "Clusters of two or more tense messages: {count}. Followed within 30 minutes by wording that was not tense: {passed}."
      direct: "{count:~rough patch}.[[ You kept going through {passed:~}.]]"
    science: Developers trace frustration to many ordinary causes, such as broken tools [ford2015]. What came before a patch need not be its cause.
    question:
      warm: Looking back, what helped, or would have?
      clinical: Do the circumstances listed match your recollection?
      direct: What helped?
  rhythm:
    title: Your rhythm
    seen:
      warm: You typed on {days:~day}[[, and your longest stretch without a break ran {longest:about}]].
      clinical: "Active days: {days}. Longest stretch with no gap of 20 minutes: {longest:duration}."
      direct: "{days:active day}. Longest stretch: {longest:duration}."
    science: *own_hours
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
  denser_sentences:
    title: Denser sentences than usual
    seen: &grade_against_usual
      warm: Your longer messages came out at a reading grade of about {grade:.0f}, going by the length of their words and sentences. It is usually {usual_grade:.0f}.
      clinical: "Median readability grade: {grade:.1f} over {graded} messages, against {usual_grade:.1f} in the previous 28 days."
      direct: "Reading grade {grade:.0f}. Usually {usual_grade:.0f}."
    science: &no_evidence We know of no evidence that this says anything about a person's state. Some tasks simply need more explaining.
    question: *work_or_words
  simpler_sentences:
    title: Simpler sentences than usual
    seen: *grade_against_usual
    science: *no_evidence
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
  stuck_worked: "{day} at {at:clock}, in {name}: {tries:~try}, and then it worked."
  stuck_commit: "{day} at {at:clock}, in {name}: {tries:~try}, and then a commit."
  stuck_fresh_conversation: "{day} at {at:clock}, in {name}: {tries:~try}, and then a fresh conversation."
  stuck_break: "{day} at {at:clock}, in {name}: {tries:~try}, and then a break."
  stuck_unknown: "{day} at {at:clock}, in {name}: {tries:~try}."
  grade: Your longer messages had a reading grade of about {grade:.0f}, against a usual {usual_grade:.0f}.
  stretch: "In the weeks before, a day's longest stretch was typically {usual_longest:duration}, and at most {usual_record:duration}."
  breaks: "Breaks of 20 minutes or more: {breaks}[[; typically {usual_breaks} a day]]"
  late_nights: "Days that ran past ten at night: {late}[[; before, {usual_late} of {usual_days}]]"
  days_off: "Days off: {days_off} of {whole_days}[[; before, {usual_days_off} of {usual_length}]]"
  days_unknown: "Days that were not seen: {days_unknown}"
  parallel: "Most conversations at once: {parallel}[[; before, {usual_parallel}]]"
  checkins_wording_up: Your wording and your check-ins tended to move together (correlation {r:signed}).
  checkins_wording_down: Your wording was brighter on the days that you rated lower (correlation {r:signed}). Your word stands.
  checkins_wording_unclear: Your wording did not clearly follow what you said. Go by your check-ins.
  checkins_hours_up: You rated your longer days higher (correlation {r:signed}).
  checkins_hours_down: You rated your shorter days higher (correlation {r:signed}).
  checkins_hours_unclear: The length of a day made no clear difference.
  checkins_late_up: You rated the days that ran late at night higher (correlation {r:signed}).
  checkins_late_down: You rated the days that ran late at night lower (correlation {r:signed}).
  checkins_late_unclear: A late night made no clear difference.
  checkins_progress_up: You rated a day higher when more landed or worked (correlation {r:signed}).
  checkins_progress_down: You rated a day higher when less landed (correlation {r:signed}).
  checkins_progress_unclear: How much landed or worked made no clear difference.

# `counted` names the count again when a later report says what has changed.
experiments:
  put_it_down:
    title: Putting the stubborn one down
    because: One problem took {measure:~try}.
    idea: In studies of puzzles, setting a problem aside helped on average, more so after real effort on it [sio2009]. The third try might be the moment.
    counted: "Most tries at one problem: {then} then, {now} now."
  fresh_start:
    title: Deciding beforehand
    because: Things stuck {measure:times}.
    idea: Studies indicate that an if-then plan makes people likelier to act on a goal [gollwitzer2006]. One might be “if I have said it twice, I start a fresh conversation”.
    counted: "Sticking points: {then} then, {now} now."
  note_for_tomorrow:
    title: A line for tomorrow
    because: "{measure:~day} ended with a problem still open."
    idea: In lab studies, making a specific plan for an unfinished goal kept it from intruding on other things [masicampo2011]. One line on the next step could be enough.
    counted: "Days that ended on an open problem: {then} then, {now} now."
  what_worked:
    title: Keeping what cracked it
    because: "{measure:~stubborn problem} gave way."
    idea: In knowledge workers' diaries, good days went with progress, even small progress [amabile2011]. A line on what finally worked would keep it in view, and might spare you the next one.
    counted: "Problems that gave way: {then} then, {now} now."
  good_conditions:
    title: Noticing what made it smooth
    because: You had {measure:~a smooth run}.
    idea: Developers' good days went with having control over the day [meyer2021]. If something about that time helped, such as the hour or a clear task, it might be arranged again.
    counted: "Smooth runs: {then} then, {now} now."
  stopping_time:
    title: An hour to wind up by
    because: "{measure:~day} ran past ten at night."
    idea: People who switch off from work in their free time tend to report less strain [sonnentag2015]. If late hours are simply your hours, that may not apply.
    counted: "Days that ran past ten at night: {then} then, {now} now."
  short_break:
    title: A few minutes away
    because: Your longest stretch without a break ran {measure:about}.
    idea: Research suggests that breaks of up to ten minutes leave people a little less tired [albulescu2022]. One might fit while the agent is busy.
    counted: "Longest stretch: {then:duration} then, {now:duration} now."
  set_aside:
    title: Putting the stubborn one down
    because: One conversation held {measure:~} tense messages.
    idea: In studies of puzzles, setting a problem aside helped on average, more so after real effort on it [sio2009]. Worth trying, if it fits.
    counted: "Most tense messages in one conversation: {then} then, {now} now."
  if_then:
    title: Deciding beforehand
    because: "{measure:~} tense messages read as aimed at the agent."
    idea: Studies indicate that an if-then plan makes people likelier to act on a goal [gollwitzer2006]. One might be “if I have said it twice, I start a fresh conversation”.
    counted: "Tense messages aimed at the agent: {then} then, {now} now."
  switch_off:
    title: A stretch with none of this in it
    because: You typed on {measure:~day} in a row.
    idea: People who switch off from work in their free time tend to report less strain [sonnentag2015]. If this is your free time, that may not apply.
    counted: "Days in a row: {then} then, {now} now."
  next_step_note:
    title: A line for next time
    because: "{measure:~} conversations ended on a tense message."
    idea: In lab studies, making a specific plan for an unfinished goal kept it from intruding on other things [masicampo2011]. One line on the next step could be enough.
    counted: "Conversations that ended on a tense message: {then} then, {now} now."
  own_name:
    title: Talking to yourself by name
    because: "{measure:~} tense messages read as being about yourself."
    idea: People who thought through a stressful moment using their own name were less distressed by it [kross2014]. Worth trying, if it fits.
    counted: "Tense messages about yourself: {then} then, {now} now."
  one_at_a_time:
    title: An hour with one conversation
    because: You had {measure:~} conversations going at once.
    idea: In two lab experiments, people who left a task unfinished did worse on the next [leroy2009]. Parallel agents may be different, and an hour with just one would let you compare.
    counted: "Most conversations at once: {then} then, {now} now."
  change_of_scene:
    title: Thinking on the move
    because: Your wording hit {measure:~rough patch}.
    idea: People came up with more new ideas while walking than while sitting [oppezzo2014]. It may suit a search for another approach; if walking is not for you, any time away from the screen could stand in.
    counted: "Rough patches: {then} then, {now} now."
  small_wins:
    title: Noting what moved
    because: "{measure:~} of your messages read as pleased."
    idea: In knowledge workers' diaries, good days went with progress, even small progress [amabile2011]. A line at the end of the day could keep yours in view.
    counted: "Pleased messages: {then} then, {now} now."

# What a muted topic covers. Naming any one of its phrases mutes them all.
topics:
  sleep: [sleep, sleepy, asleep, bed, night, late nights, ten at night, late finishes]
  breaks: [breaks, longest stretch]
  time_off: [time off, days off, days in a row, weekends, switch off]
  exercise: [exercise, walking, walk]
  self_focus: [self focus, first person, about yourself]
