- name: a red activation removes a small harmless die
  p1: {play: [Major = red character, Monk = blue character], hand: [This Is War!]}
  p2: {pool: [1MD, 2R, 1Sh, "-"]}
  steps:
    - p1: play This Is War!
    - offers: [pick 1Sh, pick -]
    - p1: pick 1Sh
  expect: {Major: exhausted, p2: {pool: 3}}

- name: it needs a blue character
  p1: {play: [Major = red character], hand: [This Is War!]}
  p2: {pool: [1Sh]}
  steps:
    - p1: play This Is War!
  expect: {Major: ready, p2: {pool: 1}}

- name: a die that the activation rolled can be the one removed
  p1: {play: [A = blue character, B = red character die - - - - - -], hand: ["This Is War!"]}
  p2: {pool: [1RD, 2R]}
  steps:
    - p1: "play This Is War!"
  expect: {B: exhausted, p1: {pool: []}, p2: {pool: [1RD, 2R]}}
