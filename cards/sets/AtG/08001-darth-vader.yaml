- name: a discard brings back the dice removed on the opponent's turn
  turn: p2
  luck: [3MD]
  p1: {play: [Darth Vader (elite)], pool: [Darth Vader 2MD], hand: [Filler]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: play Jam
    - p1: use Darth Vader
  expect: {p1: {pool: [Darth Vader 3MD], hand: []}}

- name: with none removed nothing is paid
  p1: {play: [Darth Vader], hand: [Filler]}
  steps:
    - p1: use Darth Vader
  expect: {p1: {pool: [], hand: 1}}
