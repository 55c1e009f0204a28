- name: removing his die draws
  p1: {play: [Bib = 23029, "Jam = support; action: remove one of dice"], pool: [Bib 1F]}
  steps:
    - p1: [use Jam, "yes"]
  expect: {p1: {hand: 1}}

- name: his side's die is turned and resolved
  p1: {play: [Bib = 23029], pool: [Bib Sp, bounty-hunter 2F, 3MD]}
  steps:
    - p1: resolve Bib Sp
    - lacks: [pick 3MD]
    - p1: [pick 2F, side 1R, "yes"]
  expect: {p1: {resources: 1}}

- name: an opposing die is only turned
  p1: {play: [Bib = 23029], pool: [Bib Sp]}
  p2: {pool: [scoundrel 2F]}
  steps:
    - p1: [resolve Bib Sp, pick 2F, side 1R]
  expect: {p2: {pool: [1R]}, next: p2}

- name: an opponent's removal draws nothing
  p1: {hand: [Trick = 12150], resources: 1}
  p2: {play: [Bib = 23029], pool: [Bib 1R]}
  steps:
    - p1: play Trick
  expect: {p2: {pool: [], hand: 0}, next: p2}

- name: the die being resolved is not resolved a second time
  p1: {play: [Bib = 23029], pool: [Bib Sp]}
  steps:
    - p1: [resolve Bib Sp, side 1R]
  expect: {p1: {pool: [], resources: 0, hand: 0}, next: p2}
