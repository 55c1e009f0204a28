- name: it removes an odd die and may go under the deck
  p1: {hand: [At Odds], resources: 1, deck: [Top = event]}
  p2: {pool: [1RD, 2RD, 3RD, Sp]}
  steps:
    - p1: play At Odds
    - offers: [pick 1RD, pick 3RD]
    - p1: [pick 3RD, yes]
  expect: {p1: {deck: [Top, At Odds], discard: []}, p2: {pool: 3}}

- name: otherwise it is discarded
  p1: {hand: [At Odds], resources: 1}
  steps:
    - p1: [play At Odds, no]
  expect: {p1: {discard: [At Odds]}}

- name: it goes under its owner's deck
  source: Rules Reference, clarification of At Odds
  p1: {hand: ["Steal = event cost 0; play: play opponent.discard for free"]}
  p2: {discard: [At Odds]}
  steps:
    - p1: [play Steal, yes]
  expect: {p1: {deck: 10}, p2: {deck: 11}}

- name: with no odd die it may still go under the deck
  p1: {hand: ["08108"], resources: 1, deck: []}
  p2: {pool: [2RD, Sp]}
  steps:
    - p1: [play At Odds, "yes"]
  expect: {p1: {deck: [At Odds]}, p2: {pool: 2}}

- name: the reprint goes under the deck though no die is odd
  p1: {hand: [It = 17043], resources: 1}
  p2: {pool: [2RD, "-", Sp]}
  steps:
    - p1: [play It, "yes"]
  expect: {It: in deck, p2: {pool: 3}}

- name: odd modifiers and your own dice count, blanks and specials do not
  p1: {hand: [At Odds], resources: 1, pool: [3MD]}
  p2: {pool: [+1RD, "-", Sp, 2R]}
  steps:
    - p1: play At Odds
    - offers: [pick 3MD, pick +1RD]
