- name: blue characters are shielded, and another for a resource
  p1: {play: [A = blue character, B = blue character, C = red character], battlefield: Forest Clearing, resources: 1}
  p2: {play: [D = blue character]}
  steps:
    - p1: [claim, ability Forest Clearing, "yes"]
  expect: {A: shields 1, B: shields 1, C: shields 1, D: shields 0, p1: {deck: 9, resources: 0}}

- name: a blue character with no room for its shield stops the rest
  p1: {play: [A = blue character (shields 3), B = blue character, C = red character], battlefield: Forest Clearing, resources: 1}
  steps:
    - p1: [claim, ability Forest Clearing]
  expect: {B: shields 1, C: shields 0, p1: {resources: 1}, next: p2}

- name: with no blue character the shield can still be bought
  p1: {play: [C = red character], battlefield: Forest Clearing, resources: 1}
  steps:
    - p1: [claim, ability Forest Clearing, "yes", pick C]
  expect: {C: shields 1, p1: {resources: 0}}

- name: with an empty deck nothing is given or bought
  p1: {play: [Monk = blue character, Grunt = red character], battlefield: "16077", deck: [], hand: [Filler], resources: 1}
  steps:
    - p1: claim
  expect: {Monk: shields 0, Grunt: shields 0, p1: {resources: 1}, next: p2}

- name: the bought shield may go to an opponent's character, but to no blue one
  p1: {play: [Monk = blue character, Grunt = red character], battlefield: "16077", resources: 1}
  p2: {play: [Sith = blue character, Thug = yellow character]}
  steps:
    - p1: [claim, ability Forest Clearing, yes]
    - offers: [pick Grunt, pick Thug]
    - p1: pick Thug
  expect: {Monk: shields 1, Sith: shields 0, Thug: shields 1}
