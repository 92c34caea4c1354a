# Takes comments, indents and blank lines out of a page's <style> elements, and leaves every rule as written.
/<style/,/<\/style>/ {
  :comments
  s|/\*[^*]*\*+([^/*][^*]*\*+)*/||g
  # A comment that is still open goes on in the next line.
  /\/\*/ {
    N
    b comments
  }
  s/^ +//
  /^$/d
}
