# The invented history of `--demo`. The real reader reads it.
# A line is a message; ~N deals N ordinary ones; +N lets N minutes pass; @KIND is an event.
projects: [seed-library, invoice-importer]
week:
  - days_ago: 6
    at: "09:20"
    project: seed-library
    title: Add a search page
    lines: ["~7", the search box loses focus after the first letter, "~1", "nice, that works. now the empty state", "~5", "@commit"]
  - days_ago: 6
    at: "14:30"
    project: seed-library
    title: Add filters to the list
    lines: ["~4", "no, i meant the filter on the archive page", "~6", "@commit"]
  - days_ago: 5
    at: "09:05"
    project: seed-library
    title: Build the calendar view
    lines: ["~6", "@commit", "~7", "@commit", "~4", "love how the calendar turned out, great work", "@commit", "~2", "@pull_request"]
  - days_ago: 3
    at: "08:10"
    project: invoice-importer
    title: Import the monthly invoices
    lines: ["~9", the import fails on files with a blank last line, "@tests_failed", "~1", "@tests_failed", "~2", "@tests_passed", "~6", "@commit",
            "+50", "~8", "that's the wrong column, use the due date", "~9", "@commit"]
  - days_ago: 3
    at: "17:20"
    project: invoice-importer
    title: Fix the export totals
    lines: ["~14", "@commit", "+70", "~3", the totals in the export are off by a cent, the totals are still wrong, "@interruption",
            "same problem, the last row is still off", "ugh, it is still wrong. this is so frustrating", "no change, still off by a cent",
            "+700", "finally! it works now", "~3", "@commit", "~2", "@pull_request"]
  - days_ago: 1
    at: "09:40"
    project: seed-library
    title: Speed up the archive page
    lines: ["~5", the second page shows the same rows as the first, "~1", "perfect, that fixed it", "~4", "@commit"]
  - days_ago: 1
    at: "15:10"
    project: invoice-importer
    title: Update the readme
    lines: ["~3", "you didn't update the example, it still uses the old flag", "~4", "@commit"]
  - days_ago: 0
    at: "09:15"
    project: seed-library
    title: Add tests for the calendar
    lines: ["~8", "@commit"]
ordinary:
  - run the tests and tell me what fails
  - add a column for the due date
  - commit this and open a pull request
  - can you explain what the second query does
  - move the filter above the list
  - let's go with option 2
  - check whether the migration is reversible
  - rename it to match the other endpoints
  - add a header row to the export
  - hmm, which branch are we on
  - update the readme with the new flag
  - wait, show me the plan before you change anything
  - kill the dev server and start it again
  - we need an empty state for the search page
  - ok, continue
  - i think the cache key should include the locale, otherwise two users could see the same page
  - split that function in two, one for parsing and one for saving
  - what happens if the file is empty
  - write a test for the rounding first
faults:
  - the date is wrong on the second row, it should be local time
  - the page is blank when the list is empty
  - i get a 500 when i save without a name
pushing_back:
  - it still shows the old value
  - no, the other file
  - you removed the sort order, put it back
  - same error as before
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
