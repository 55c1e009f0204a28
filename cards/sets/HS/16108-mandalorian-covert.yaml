- name: the top card is swapped for a discarded one
  p1: {battlefield: Mandalorian Covert}
  p2: {deck: [Gem = event], discard: [Junk = event]}
  steps:
    - p1: [claim, ability Mandalorian Covert, pick Junk]
  expect: {p2: {deck: [Junk], discard: [Gem]}}

- name: an empty deck gets nothing back
  p1: {battlefield: Mandalorian Covert}
  p2: {deck: [], discard: [Junk = event]}
  steps:
    - p1: [claim, ability Mandalorian Covert]
  expect: {p2: {discard: [Junk]}}

- name: the claimer chooses, from the same opponent's pile
  p1: {battlefield: Mandalorian Covert}
  p2: {discard: [X = event cost 9]}
  p3: {discard: [Y = event cost 9]}
  steps:
    - p1: [claim, ability Mandalorian Covert, pick p3, pick Y]
  expect: {Y: in deck, X: in discard, p3: {discard: [Filler]}}
