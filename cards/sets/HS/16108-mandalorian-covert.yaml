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
