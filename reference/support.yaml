# Where help is. The numbers come from published listings and were not dialled.
# The directory comes first, because it is kept current and covers most countries.
crisis:
  directory: findahelpline.com
  lines:
    - call or text 988 in the US and Canada
    - call Samaritans on 116 123 in the UK and Ireland
abuse:
  directory: nomoredirectory.org
  lines:
    - "US: 1-800-799-7233, text START to 88788, or thehotline.org"
    - "UK: 0808 2000 247, or nationaldahelpline.org.uk"
    - "Scotland: 0800 027 1234"
