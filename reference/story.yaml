# The wording of the story and the highlights. report/phrases.py says how {facts} and [[optional parts]] are filled.
# A headline is one or two `headline` parts; `joined` is used for the second when the first has named its day.
# `shared` marks what may stand in a copy for other eyes, and `topic` what a muted topic removes.
threads:
  checkin:
    headline: "a {weekday} you called {rating}"
    warm: You called {day} {rating}, and that counts for more than anything read here.
    clinical: "Your check-in for {day}: {rating}."
    direct: You called {day} {rating}.
  checkins_alike:
    headline: "{count:~day} you called {rating}"
    warm: You checked in on {count:~day}, and called each of them {rating}.
    clinical: "Check-ins: {count}, each {rating}."
    direct: "{count:~check-in}, each {rating}."
  checkins_mostly:
    headline: days you mostly called {rating}
    warm: You checked in on {count:~day} and called {times:~} of them {rating}; your word for {day} was {latest}.
    clinical: "Check-ins: {count}, of which {times} {rating}. The latest, for {day}, was {latest}."
    direct: "{times} of your {count} check-ins said {rating}. For {day} you said {latest}."
  checkins_mixed:
    headline: days that ran from {lowest} to {highest}
    warm: Your {count:~check-in} ran from {lowest} to {highest}, and your word for {day} was {latest}.
    clinical: "Check-ins: {count}, from {lowest} to {highest}. The latest, for {day}, was {latest}."
    direct: "{count:~check-in}, from {lowest} to {highest}. For {day} you said {latest}."

  long_day:
    headline: a long {weekday}
    warm: "{whole_day} ran from {first:clock} to {last:clock}, with {active:about} at the keys[[, where your usual day has {usual:about}]]."
    clinical: "{whole_day} ran from {first:clock} to {last:clock}. Active time was {active:duration}[[, against a usual {usual:duration}]]."
    direct: "{whole_day}: {first:clock} to {last:clock}, {active:about} at the keys.[[ Your usual is {usual:about}.]]"
  late_night:
    topic: sleep
    headline: "a {weekday} night that ran until {last:clock}"
    warm: You were still typing at {last:clock} on the night of {day}[[, and you usually wind up around {usual_end:clock}||, having begun at {first:clock}]].
    clinical: "The last message of {day} came at {last:clock}[[; the usual is about {usual_end:clock}||, and the first at {first:clock}]]."
    direct: "{day} ran until {last:clock}.[[ You usually finish around {usual_end:clock}.]]"
  early_start:
    topic: sleep
    headline: an early start on {short_day}
    warm: You were at it by {first:clock} on {day}, well ahead of your usual {usual_start:clock}.
    clinical: The first message of {day} came at {first:clock}; the usual is about {usual_start:clock}.
    direct: "{day} began at {first:clock}. You usually start around {usual_start:clock}."
  no_day_off:
    topic: time off
    headline: "{days:~day} in a row"
    warm: By {day} you had been at it for {days:~day} running, with no day off between.
    clinical: "Consecutive active days up to {day}: {days}."
    direct: "{days:~day} in a row by {day}, with none off."
  back:
    topic: time off
    headline: back on {short_day} after {days:~day} away
    warm: You came back to it on {day}, after {days:~day} away.
    clinical: Activity resumed on {day}, after {days:day} with none.
    direct: Back on {day}, after {days:~day} away.
  weekend:
    topic: time off
    headline: a weekend at the keys
    warm: The weekend held {active:about} of this, and {messages:message}.
    clinical: "Saturday and Sunday: {active:duration} of active time, and {messages:message}."
    direct: "The weekend: {active:about}, {messages:message}."
  lighter:
    shared: yes
    headline: "{days:~} lighter days"
    warm: "These were lighter days than usual: {active:about} each at the keys, where you often do {usual:about}."
    clinical: Active time averaged {active:duration} a day, against a usual {usual:duration}.
    direct: "Lighter days: {active:about} each. Your usual is {usual:about}."
  fuller:
    headline: "{days:~} fuller days than usual"
    warm: "The days ran fuller than usual: {active:about} each at the keys, where you often do {usual:about}."
    clinical: Active time averaged {active:duration} a day, against a usual {usual:duration}.
    direct: "Fuller days: {active:about} each. Your usual is {usual:about}."
  juggling:
    shared: yes
    headline: "{most:~conversation} at once on {short_day}"
    warm: At one point on {day} you had {most:~conversation} going at once.
    clinical: "Most conversations at once: {most}, on {day}."
    direct: "{most:~conversation} at once on {day}."
  few_words:
    headline: a quick word on {short_day}
    warm: You looked in on {when}[[ about “{title}”]], and sent {messages:~message} in all.
    clinical: "Messages: {messages}. The last was on {when}[[, in “{title}”]]."
    direct: Just {messages:~message}. You last looked in on {when}.
  one_sitting:
    headline: "{a_when}"
    warm: It all happened on {whole_day}, between {first:clock} and {last:clock}[[, much of it on “{title}”]].
    clinical: All activity was on {whole_day}, from {first:clock} to {last:clock}[[, much of it in “{title}”]].
    direct: "One day: {whole_day}, {first:clock} to {last:clock}."
  one_day:
    headline: "a {weekday} in pieces"
    warm: You came and went through {whole_day}, from {first:clock} to {last:clock}[[, for {active:about} in all]].
    clinical: All activity was on {whole_day}, from {first:clock} to {last:clock}[[, with {active:duration} of active time]].
    direct: "One day: {whole_day}, on and off from {first:clock} to {last:clock}."
  main_sitting:
    headline: mostly {when}
    warm: &main_day Of your {days:~day} at it, {whole_day} was the fullest, from {first:clock} to {last:clock}[[ with {active:about} at the keys]].
    clinical: &main_day_clinical "Active days: {days}. The fullest was {whole_day}, from {first:clock} to {last:clock}[[, with {active:duration} of active time]]."
    direct: &main_day_direct "{days:~day}. The fullest was {whole_day}, {first:clock} to {last:clock}."
  main_day:
    headline: mostly {short_day}
    warm: *main_day
    clinical: *main_day_clinical
    direct: *main_day_direct
  spread:
    headline: "[[{days:~} days of mostly {part}s||{days:~} evenly spread days]]"
    warm: You spread [[{total:about}||your messages]] over {days:~day}[[, mostly in the {part}]], and {day} was the fullest.
    clinical: "Active days: {days}[[, with {total:duration} of active time]][[, mostly in the {part}]]. The fullest was {day}."
    direct: "{days:~day}[[, {total:about}]][[, mostly {part}s]]. The fullest was {day}."

  gave_way:
    shared: yes
    headline: a stubborn problem that gave way on {short_day}
    joined: a stubborn problem that gave way
    warm: On {when}, [[the work on “{title}”||something]] took {tries:~try}[[, and then you said that it worked{worked:!}|| before it ended in a commit]].
    clinical: A sticking point on {when}[[, in “{title}”,]] took {tries:try} and ended [[when you said that it worked{worked:!}||in a commit]].
    direct: On {when}, [[“{title}”||one problem]] took {tries:~try}. [[Then it worked.{worked:!}||It ended in a commit.]]
  after_a_break:
    shared: yes
    headline: a problem that gave way after a break
    warm: On {when}, [[the work on “{title}”||something]] would not come right. You left it, and by {ended_when} it worked, after {tries:~try} in all.
    clinical: A sticking point on {when}[[, in “{title}”,]] took {tries:try}. You said that it worked on {ended_when}, after a break.
    direct: On {when}, [[“{title}”||one problem]] stuck. After a break and {tries:~try}, it worked.
  tests_mended:
    shared: yes
    headline: tests that came back to passing on {short_day}
    joined: tests that came back to passing
    warm: On {when} the tests[[ for “{title}”]] failed {tries:times}[[ over {minutes:about}]], and then they passed.
    clinical: On {when}, {tries} failing test runs[[ in “{title}”]] were followed by a passing one[[, within {minutes:duration}]].
    direct: On {when} the tests[[ for “{title}”]] failed {tries:times}, then passed.
  stuck:
    headline: a problem that held out on {short_day}
    joined: a problem that held out
    warm: On {when} you had to send [[the work on “{title}”||something]] back {pushes:times}[[ in {minutes:about}]][[, and then you stepped away{break:!}]][[, and then you began a fresh conversation{fresh_conversation:!}]].
    clinical: On {when} you pushed back {pushes:times}[[ in “{title}”]][[, over {minutes:duration}]]. No resolution was seen.
    direct: On {when}, [[“{title}”||one problem]] went back {pushes:times}, with no sign that it came right.
  smooth:
    shared: yes
    headline: a smooth {short_when}
    joined: a smooth stretch
    warm: "{when} brought {minutes:about} of steady going[[ on “{title}”]], with [[{commits:~commit} along the way||things coming right]]."
    clinical: On {when}, a stretch of {minutes:duration}[[ in “{title}”]] showed progress and no pushing back.
    direct: "{when} ran smoothly for {minutes:about}[[ on “{title}”]]."
  sent_off:
    shared: yes
    headline: "{requests:~a pull request} sent off"
    warm: "{requests:~a pull request} went up[[ and {commits:~a commit} landed with the agent]][[, for work that included “{title}”]]."
    clinical: "Pull requests: {requests}. Commits with the agent: {commits}.[[ The work included “{title}”.]]"
    direct: "{requests:~pull request}[[, {commits:~commit}]].[[ Among the work: “{title}”.]]"
  landed:
    shared: yes
    headline: "{commits:~a commit} along the way"
    warm: "{commits:~a commit} landed with the agent[[, for work that included “{title}”]]."
    clinical: "Commits with the agent: {commits}.[[ The work included “{title}”.]]"
    direct: "{commits:~commit} with the agent.[[ Among the work: “{title}”.]]"
  focus:
    headline: "{minutes:about} on [[“{short_title}”||one piece of work]]"
    warm: Your biggest piece of work[[ was “{title}”, which]] took {minutes:about} and {messages:~message}.
    clinical: The longest conversation[[, “{title}”,]] had {minutes:duration} of active time and {messages:message}.
    direct: "Most time went to [[“{title}”||one conversation]]: {minutes:about}, {messages:~message}."
  warm:
    shared: yes
    headline: plenty to be pleased with
    warm: You sounded pleased in {pleased:~message}[[, where {expected:~} would be usual for you]].
    clinical: "Pleased wording: {pleased} of {messages} messages[[, against an expected {expected}]]."
    direct: "{pleased:~message} read as pleased.[[ Usually it would be {expected:~}.]]"
  strained:
    headline: some sharp words on {short_day}
    joined: some sharp words
    warm: "{day} seems to have been hard going: {tense:~} of its {messages} messages read as tense."
    clinical: "Tense wording on {day}: {tense} of {messages} messages."
    direct: "{tense:~} of {messages} messages on {day} read as tense."
  locked_out:
    shared: yes
    headline: an agent that kept dropping out on {short_day}
    joined: an agent that kept dropping out
    warm: On {day} you were shut out {count:times} by a limit, a login or an outage, which was none of your doing.
    clinical: "Lock-outs on {day}: {count}."
    direct: Locked out {count:times} on {day}.
  new_project:
    headline: a start on {name}
    warm: You turned to {name} on {day}, for the first time in at least four weeks, and sent it {messages:message}.
    clinical: "{name} first appears on {day}, with {messages:message}."
    direct: "New since {day}: {name}, {messages:message}."

  grew:
    shared: yes
    headline: "{a_span} whose days grew longer"
    warm: "Your {days:~day} at it grew longer as they went: [[{early:about}||a few minutes]] each at first, and {late:about} from {day} on."
    clinical: &halves "Active days: {days}. Active time averaged {early:duration} a day before {day}, and {late:duration} from then on."
    direct: "{days:~day}, growing longer: {early:duration} each at first, {late:duration} from {day}."
  eased:
    shared: yes
    headline: "{a_span} that eased off"
    warm: "Your {days:~day} at it eased off as they went: {early:about} each at first, and [[{late:about}||a few minutes]] from {day} on."
    clinical: *halves
    direct: "{days:~day}, easing off: {early:duration} each at first, {late:duration} from {day}."
  steady:
    shared: yes
    headline: "{a_span} at an even pace"
    warm: You kept much the same pace over {days:~day}[[, at {active:about} each]].
    clinical: *halves
    direct: "{days:~day} at an even pace[[: {active:about} each]]."
  best_week:
    shared: yes
    warm: The week of {date} had the most going for it, with {good_signs}.
    clinical: "The week of {date} had the best balance: {good_signs}."
    direct: "Best week: that of {date}, with {good_signs}."
  best_rated_week:
    warm: By your own check-ins, the week of {date} was the best of them.
    clinical: The week of {date} had the highest mean check-in.
    direct: "Best week, by your check-ins: that of {date}."

# Where nothing else may be said.
plain:
  headline: "{days:~day} with the agent"
  sentence: You sent {messages:message} on {days:~day}.
  after_support_note: Your days, as they went

highlights:
  gave_way: "[[“{title}”||A stubborn problem]] came right after {tries:~try}[[, once you had stepped away{after_break:!}]]."
  committed: "[[“{title}”||A stubborn problem]] took {tries:~try}, and ended in a commit."
  tests_mended: The tests[[ for “{title}”]] came back to passing, after {tries:~} failing runs[[ and {minutes:about}]].
  pull_request: "[[“{title}” went up as a pull request||{minutes:about} of work went up as a pull request||A pull request went up]][[, with {commits:~commit} behind it]]."
  commit: "“{title}” landed[[, along with {others:~other commit}]]."
  commits: "[[{minutes:about} of work ended in {commits:~a commit}||{commits:~a commit} landed with the agent]]."
  smooth_run: "{minutes:about} of steady going[[ on “{title}”]], [[with {commits:~commit} along the way||and you said that it worked{worked:!}||with the tests passing]]."
  fixed: You reported a fault[[ in “{title}”]], and {minutes:about} later you said that it worked.
  approved: You approved the result[[ of “{title}”]][[, after {minutes:about} on it]].
