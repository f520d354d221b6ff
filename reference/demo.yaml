# The invented messages that `--demo` deals into conversations. The real reader reads them.
projects: [seed-library, tide-tables, invoice-importer]
ordinary:
  - run the tests and tell me what fails
  - add a column for the due date
  - commit this and open a pull request
  - can you explain what the second query does
  - move the filter above the list
  - let's go with option 2
  - check whether the migration is reversible
  - rename it to match the other endpoints
  - the export has no header row, add one
  - hmm, which branch are we on
  - update the readme with the new flag
  - wait, show me the plan before you change anything
  - kill the dev server and start it again
  - we need an empty state for the search page
  - ok, continue
  - i think the cache key should include the locale, otherwise two users could see the same page
  - split that function in two, one for parsing and one for saving
  - what happens if the file is empty
  - the date is wrong on the second row, it should be local time
  - write a test for the rounding first
pleased:
  - perfect, now do the same for the archive page
  - oh that is lovely, keep it
  - nice, all green. commit it
  - finally! it works
  - thanks, that was really helpful
  - much better. make the labels a bit smaller
  - wow, that is so fast now
  - i love how the calendar turned out
  - great work, ship it
  - excited to try this on the real data
tense:
  - ugh, the totals are wrong again
  - i told you not to touch the parser
  - this is so frustrating, nothing changed
  - i'm tired of going in circles on this
  - why did you delete the test instead of fixing it??
  - that layout is a mess
  - i'm worried we just overwrote last month's rows
  - so annoying, it still fails on the same line
  - i'm exhausted, just revert it
