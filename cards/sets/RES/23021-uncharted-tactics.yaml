- name: the top card's cost limits the die
  p1: {play: [A = red character], hand: [Tactics = 23021], deck: [Two = event cost 2]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Tactics
  expect: {Two: in discard, p2: {pool: [3RD]}}

- name: it needs a Red character
  p1: {hand: [Tactics = 23021]}
  p2: {pool: ["-"]}
  steps:
    - p1: play Tactics
  expect: {p1: {deck: 10}, p2: {pool: 1}}

- name: an empty deck removes nothing
  p1: {play: [Chief = red character], hand: [Uncharted Tactics], deck: []}
  p2: {pool: ["-"]}
  steps:
    - p1: play Uncharted Tactics
  expect: {p2: {pool: 1}}
