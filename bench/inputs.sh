# shellcheck shell=bash
# Makes the benchmark's inputs in the current folder, with `sagui` on the PATH. Takes the seed as $seed.

# chain LINES: one path from root to humn, with a number beside each link.
chain() {
  awk -v links=$(($1 / 2)) 'BEGIN {
    print "root: a" links " + b0\nb0: 7\nhumn: 5\na1: humn + b1\nb1: 1"
    for (i = 2; i <= links; i++) print "a" i ": a" i - 1 (i % 2 ? " + b" : " - b") i "\nb" i ": " int(i / 2) % 97
  }'
}

# chain_answer LINES: its part 2. The links cancel in pairs, but for the last one.
chain_answer() { echo $((7 - 1 + $1 / 4 % 97)); }

# tree LINES LEAF: a balanced sum of random numbers, each written by that printf pattern.
tree() {
  awk -v lines="$1" -v leaf="$2" -v seed="${seed:?}" 'BEGIN {
    srand(seed); print "root: humn + a1\nhumn: 1"
    for (i = 1; i < lines; i++)
      print "a" i ": " (2 * i + 1 < lines ? "a" 2 * i " + a" 2 * i + 1 : sprintf(leaf, rand() * 1000))
  }' | shuf
}

# shared LINES: each definition needs the one before it and a random earlier one.
shared() {
  awk -v lines="$1" -v seed="${seed:?}" 'BEGIN {
    srand(seed); print "root: humn + a" lines "\nhumn: 1\na0: 1"
    for (i = 1; i <= lines; i++) print "a" i ": min(a" i - 1 " + 1, a" int(rand() * i) " * 2)"
  }' | shuf
}

long_line() {
  awk -v terms="$1" 'BEGIN {
    printf "root: humn + total\nhumn: 1\nk: 3\ntotal: 0"
    for (i = 0; i < terms; i++) printf " + %d * (k - %d)", i % 100, i % 7
  }'
}

growing() {
  awk -v links="$1" 'BEGIN {
    print "root: a" links " + one\none: 1\nthree: 3\nhumn: 1\na0: humn + one"
    for (i = 1; i <= links; i++) print "a" i ": a" i - 1 " * three"
  }'
}

# envelope LINES: the greatest of that many tangents to a parabola.
envelope() {
  awk -v lines="$1" 'BEGIN {
    printf "y: max(a0"
    for (i = 1; i < lines; i++) printf ", a%d", i
    print ")"
    for (i = 0; i < lines; i++) print "a" i ": " i " * x - " i * i " / 2"
  }'
}

make_spiral_inputs() {
  sagui gen spiral --size 5000000 --seed "${seed:?}" >kata
  head -n 500000 kata >kata-tenth
  sed 's/$/\r/' kata >kata-crlf
  tr ' ' , <kata >kata-commas
  sed 's/.*/"&"/; s/ /";"/' kata >kata-quoted
  sed 's/$/  # a remark/' kata >kata-comments
  sagui spiral kata | tr -cd '0-9,\n' | tr , ' ' | paste -d ' ' <(sed '$d; s/ .*//' kata) - >reverse
  sed '$d; s/.* //' kata >cells
  sagui spiral xy <cells >points
}

make_formula_inputs() {
  local number size
  for number in $(seq 32); do sagui gen monkey --seed $((${seed:?} + number)) >"puzzle-$number"; done
  for size in 100000 1000000 10000000; do sagui gen monkey --size $size --seed "$seed" >"tree-$size"; done
  for size in 1000000 10000000; do chain $size >"chain-$size" && shuf "chain-$size" >"shuffled-chain-$size"; done
  for size in 100000 1000000; do shared $size >"shared-$size" && long_line $size >"line-$size"; done
  for size in 1000 10000; do envelope $size >"max-$size"; done
  growing 10000 >growing-10000
  growing 100000 >growing-100000
  sed 's/$/\r/' tree-1000000 >crlf
  sed 's/$/  # a remark/' tree-1000000 >comments
  sed 's/:/ =/' tree-1000000 >equals
  sed -E 's/[a-z]{5}/monkey_called_&/g' tree-1000000 >long-names
  sed -E 's/[a-z]{5}/ação_&/g' tree-1000000 >accented-names
  sed -E 's/[a-z]{5}/&aaa/g' tree-1000000 >alike-names
  tree 1000000 %d >integers
  tree 1000000 %.2f >fractions
  cat >loan.gp <<'END'
r = x / 12; growth = (1 + r)^360;
rates = polrootsreal(numerator(300000 * r * growth / (growth - 1) - 1800));
for (i = 1, #rates, printf("%.15g\n", rates[i]));
END
}

make_goal_inputs() {
  local table
  cp "${root:?}"/examples/*.{txt,xlsx} "$root"/bench/*.py .
  echo 'margin: (price - cost - fee - 12% * price) / price' >margin.txt
  echo 'profit: (price - 4) * 1000 * exp(-price / 8)' >demand.txt
  cat >option.txt <<'END'
call: 100 * normsdist(d) - 105 * exp(-0.03) * normsdist(d - vol)
d: (ln(100 / 105) + 0.03 + vol^2 / 2) / vol
vol > 0
END
  awk -v seed="${seed:?}" 'BEGIN {
    srand(seed)
    print "sku,cost,fee" >"price.csv"; print "diameter,speed" >"f.csv"; print "principal,months,paid" >"apr.csv"
    for (i = 0; i < 100000; i++) {
      printf "SKU-%d,%.2f,%.2f\n", i, 1 + rand() * 199, rand() * 5 >"price.csv"
      printf "%.3f,%.2f\n", 0.05 + rand() * 0.95, 0.5 + rand() * 4.5 >"f.csv"
      principal = int(10000 + rand() * 490000); months = 12 * int(1 + rand() * 30); r = (0.01 + rand() * 0.14) / 12
      printf "%d,%d,%.2f\n", principal, months, principal * r / (1 - (1 + r) ^ -months) >"apr.csv"
    }
  }'
  for table in f apr; do head -n 1001 $table.csv >$table-1000.csv && head -n 1 $table.csv >$table-0.csv; done
}
