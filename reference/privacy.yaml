# Word lists for telling an ordinary word from a name. `python -m lab.quotable` builds quotable.txt with the first two.
# What a clause is about is judged with subjects.yaml.

# Safe, although a dictionary also has them as a name, or lacks them.
ordinary: >-
  a i it in at be as page good more tell will am day left nice little small rather set numbers long job branch case ill
  love lot red key green he short reading price normal weeks best min white mobile post wall may god black head fields sec
  man gap jobs root dot python house sweet cross hell land begin re hope gross major strong wonder sharp handy closure
  brain chance scopes bright grey gray creation he's miss ok okay ugh
  dont thats i'm im theres i'd doesnt i've pr prs i'll didnt hmm config api ive lol readme isnt ci repo dev csv pdf theyre
  git env db hm px popup footer youre ooh timeout youve endpoint endpoints url pls havent haha ur shouldnt changelog json ui
  ux btw colours colour behaviour dropdown cron rebase todo css html phew webhook tbh wouldnt nav arent yaml sql callback
  backend frontend tooltip wasnt nah init cli auth refactor refactored refactoring omg couldnt fallback hardcoded async nvm
  wouldve weve yay heres resize overwrote metadata ty thx ohh ahh youd regex npm idk codebase ew ffs wtf argh hasnt hadnt
  linter lint whitespace formatter middleware runtime navbar sidebar login signup flaky woohoo yikes oof meh ngl cant wont
  whats lets that'll marvellous chuffed claude monday tuesday wednesday thursday friday saturday sunday

# Ordinary words that are also well-known names or brands, or that mark an address, a secret or a private matter.
doubtful: >-
  stripe slack notion linear square discord zoom teams acme uber meta adobe visa orange sky boots shell amazon apple
  twitter snowflake asana intercom segment twitch sentry tinder bumble subway dove lush monzo revolut wise klarna zapier
  box outlook excel chrome safari edge kindle prime puma jaguar ford tesla intel virgin dominos target gusto plaid toast
  ramp mercury anthem progressive nationwide frontier summit apex vertex horizon beacon harbor harbour pinnacle
  pat sue rob bob ray dean don nick chip buck skip pepper sage river rain storm skye blossom destiny harmony melody
  street road avenue lane boulevard apartment postcode inc ltd corp llc gmbh

# A word beside one of these is taken for a name, unless it is one of the commonest.
before_a_name: >-
  client customer company vendor called named mr mrs ms dr cc tell told ask asked ping email emailed thanks thank cheers
  hi hey dear
after_a_name: said says wants wanted likes liked loves loved hates hated asked thinks told team
# A rare word beside one of these may be a name too. It is not quoted, though it is not masked either.
near_a_name: for with from at to is was will
# Common as they are, these are names when they stand beside the above.
also_names: will may page hope green white black long little price wall house chance best love job
# After a word that is in no list, these suggest a person.
after_an_unknown_name: broke keeps will has did left wrote approved reviewed merged changed deleted pushed added removed never took
