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
