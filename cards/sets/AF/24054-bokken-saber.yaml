- name: an apprentice resolves the modifier alone
  p1: {play: [Hero = unique character apprentice, Bokken Saber (on Hero)], pool: [Bokken Saber +1R]}
  steps:
    - p1: resolve Bokken Saber +1R
  expect: {p1: {resources: 1}}

- name: so does a blue character that is not unique
  p1: {play: [Hero = blue character, Bokken Saber (on Hero)], pool: [Bokken Saber +1R]}
  steps:
    - p1: resolve Bokken Saber +1R
  expect: {p1: {resources: 1}}

- name: a unique one does not
  p1: {play: [Hero = unique blue character, Bokken Saber (on Hero)], pool: [Bokken Saber +1R]}
  steps:
    - lacks: [resolve Bokken Saber +1R]

- name: an opponent who resolves the die has no such leave
  turn: p2
  p1: {play: [Pupil = character apprentice, It = 24054 (on Pupil)], pool: [It +1R]}
  p2: {hand: ["Borrow = event cost 0; play: resolve one of opponent.pool"]}
  steps:
    - p2: play Borrow
  expect: {p1: {pool: [It +1R]}, p2: {resources: 0}}

- name: resolved as a plain side, it can itself be modified
  p1: {play: [Hero = character apprentice, Bokken Saber (on Hero)], pool: [Bokken Saber +1R, +2R]}
  steps:
    - p1: [resolve Bokken Saber +1R, pick +2R]
  expect:
    p1: {resources: 3, pool: []}
