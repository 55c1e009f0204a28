- name: one of four is played and the rest are sorted
  p1: {play: [Cat = support creature], hand: [Forage], resources: 1, deck: [A = support cost 1, B = event cost 5, C = event cost 5, E = event cost 5, F = support]}
  steps:
    - p1: [play Forage, yes, pick B, done, pick C]
  expect: {A: in play, p1: {resources: 0, deck: [E, C, F, B]}}

- name: it needs a scavenger or creature
  p1: {hand: [Forage], deck: [A = support]}
  steps:
    - p1: play Forage
  expect: {A: in deck, next: p2}

- name: an event that draws is resolved after the rest are sorted
  p1: {play: [Rey = character scavenger], hand: [Forage], deck: ["A = event cost 0; play: draw 1", B = event cost 5]}
  steps:
    - p1: [play Forage, yes, done]
  expect: {A: in discard, p1: {hand: [B]}}
