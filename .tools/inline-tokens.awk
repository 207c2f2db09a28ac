# Writes the value of each constant of a style sheet in place of its var(). A browser parses a
# declaration with var() again for every element that it styles, and a plain one only once.
# A constant is a custom property that is set once, on :root, so no script or style attribute may
# set one. Give the sheet's name twice.

NR == FNR {
  if ($0 ~ /[{}]/) on_root = ($0 == ":root {")
  for (rest = $0; match(rest, /--[a-z0-9-]+:/); ) {
    name = substr(rest, RSTART, RLENGTH - 1)
    rest = substr(rest, RSTART + RLENGTH)
    if (!seen[name]++ && on_root && rest ~ /;$/ && rest !~ /var\(/) constant[name] = substr(rest, 2, length(rest) - 2)
    else delete constant[name]
  }
  next
}

{
  for (rest = $0; match(rest, /var\(--[a-z0-9-]+\)/); rest = substr(rest, RSTART + RLENGTH)) {
    name = substr(rest, RSTART + 4, RLENGTH - 5)
    printf "%s%s", substr(rest, 1, RSTART - 1), (name in constant) ? constant[name] : "var(" name ")"
  }
  print rest
}
