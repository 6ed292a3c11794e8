# Lays the benchmark's rows out as a Markdown table. The fields are the work, the other's name, its seconds,
# Sagui's seconds and, for a whole process, Sagui's peak memory in KiB.

function figure(value) { return sprintf(value >= 100 ? "%.0f" : value >= 10 ? "%.1f" : "%.2f", value) }

function duration(seconds) {
  if (seconds >= 1) return figure(seconds) " s"
  return seconds >= 1e-3 ? figure(seconds * 1e3) " ms" : figure(seconds * 1e6) " µs"
}

BEGIN {
  print "| Work | Sagui | Peak memory | Against | Its time | Sagui is |"
  print "|---|--:|--:|---|--:|---|"
}

{
  ratio = $3 >= $4 ? figure($3 / $4) "x as fast" : figure($4 / $3) "x as slow"
  ours = $1 " | " duration($4) " | " ($5 == "" ? "" : sprintf("%.0f MB", $5 * 1024 / 1e6))
  print "| " ($1 == previous ? " | | " : ours) " | " $2 " | " duration($3) " | " ratio " |"
  previous = $1
}
