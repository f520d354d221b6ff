# The wording of insight cards and experiments. {name} is a fact; [key] cites a work in citations.yaml,
# and the sentence before it may claim no more than that work's recorded finding.
cards:
  trend_tenser:
    title: Tenser as the days went on
    seen: From {day} on, {tense} of your {scored} messages read as tense. Before that it was {other_tense} of {other_scored}.
    science: &mood_and_work Developers describe their mood as affecting their wellbeing and the way they work [graziotin2018].
    question: Did something change around then, in the work or outside it?
  trend_easier:
    title: Easier as the days went on
    seen: From {day} on, {tense} of your {scored} messages read as tense. Before that it was {other_tense} of {other_scored}.
    science: &progress In one small study, developers felt better when they sensed that they were making progress [muller2015].
    question: What do you think loosened?
  trend_brighter:
    title: Brighter as the days went on
    seen: From {day} on, {pleased} of your {scored} messages read as pleased. Before that it was {other_pleased} of {other_scored}.
    science: *progress
    question: What has been going right lately?
  trend_plainer:
    title: Plainer as the days went on
    seen: From {day} on, {pleased} of your {scored} messages read as pleased. Before that it was {other_pleased} of {other_scored}.
    science: &wording_not_mood Emotion words in everyday speech did not reliably follow how people said they felt [sun2020].
    question: Has the work changed, or only the way you write about it?
  arousal_rising:
    title: More emphasis as the days went on
    seen: From {day} on, {stirred} of your {scored} messages read as stirred. Before that it was {other_stirred} of {other_scored}.
    science: &two_axes How activated a feeling is, and how pleasant, are two separate axes [russell1980]. Reading the first from text is rough.
    question: Has the pace picked up, and does it suit you?
  arousal_falling:
    title: Less emphasis as the days went on
    seen: From {day} on, {stirred} of your {scored} messages read as stirred. Before that it was {other_stirred} of {other_scored}.
    science: *two_axes
    question: Does that match how the pace has been for you?
  time_of_day:
    title: The {name} hours read tenser
    seen: In the {name} hours, {tense} of your {scored} messages read as tense. In the rest of the day it was {other_tense} of {other_scored}.
    science: &daily_rhythm Across millions of tweets, wording was brighter early in the day and less so as it went on [golder2011]. That is an average, not a forecast for you.
    question: Is it the hour, or the kind of work that ends up there?
  project:
    title: One project reads tenser
    seen: In {name}, {tense} of your {scored} messages read as tense. Elsewhere it was {other_tense} of {other_scored}.
    science: At one large company, developers' good days depended on having control over the day and on it going to plan [meyer2021].
    question: How much of that project is yours to steer at the moment?
  mix:
    title: How your wording divides
    seen: Of the {scored:message} read, {plain} came out plain, {pleased} pleased and {tense} tense.
    science: *wording_not_mood
    question: Does that match how these days were for you?
  busiest_part:
    title: When you typed most
    seen: "{count} of your {messages} messages were sent in the {name} hours."
    science: Developers' hours vary so much that they only mean something against a person's own habits [claes2018].
    question: Are those the hours you would choose?
  daily_range:
    title: From one day to the next
    seen: Over {days} days, the daily mean of your wording ran from {lowest:signed} to {highest:signed} in valence, and from {calmest:.2f} to {liveliest:.2f} in arousal.
    science: Between people, larger swings of feeling go with somewhat lower wellbeing, but the link is modest [houben2015]. It says little about one person's typing.
    question: Which of those days do you still remember?
  streak:
    title: A run of like conversations
    seen: Starting on {day}, the wording of {count} conversations in a row leaned {quadrant}.
    science: Developers go through a wide range of feelings while changing code [muller2015]. Runs like this also turn up by chance.
    question: Did those conversations have something in common?

experiments:
  short_break:
    title: A few minutes away
    because: Your longest stretch without a break ran {measure:duration}.
    idea: Research suggests that breaks of up to ten minutes leave people a little less tired [albulescu2022]. One might fit while the agent is busy.
  set_aside:
    title: Putting the stubborn one down
    because: One conversation held {measure} tense messages.
    idea: In studies of puzzles, setting a problem aside helped on average, more so after real effort on it [sio2009]. Worth trying, if it fits.
  if_then:
    title: Deciding beforehand
    because: "{measure} tense messages read as aimed at the agent."
    idea: Studies indicate that an if-then plan makes people likelier to act on a goal [gollwitzer2006]. One might be “if I have said it twice, I start a fresh conversation”.
  next_step_note:
    title: A line for next time
    because: "{measure} conversations ended on a tense message."
    idea: In lab studies, making a specific plan for an unfinished goal kept it from intruding on other things [masicampo2011]. One line on the next step could be enough.
  own_name:
    title: Talking to yourself by name
    because: "{measure} tense messages read as being about yourself."
    idea: People who thought through a stressful moment using their own name were less distressed by it [kross2014]. Worth trying, if it fits.
  small_wins:
    title: Noting what moved
    because: "{measure} of your messages read as pleased."
    idea: In knowledge workers' diaries, good days went with progress, even small progress [amabile2011]. A line at the end of the day could keep yours in view.
