- name: a detected card that is played draws one
  p1: {play: [Garindan]}
  p2: {hand: [A = event cost 0]}
  steps:
    - p1: activate Garindan
    - p2: play A
    - p1: "yes"
  expect: {p1: {hand: 1}}

- name: so does one that is discarded
  p1: {play: [Garindan], pool: [1Dc]}
  p2: {hand: [A = event (detected)]}
  steps:
    - p1: [resolve 1Dc, "yes"]
  expect: {p1: {hand: 1}}

- name: a hidden one does not
  p1: {play: [Garindan], pool: [1Dc]}
  p2: {hand: [A = event]}
  steps:
    - p1: resolve 1Dc
  expect: {next: p2}

- name: the special borrows a discarded card's die
  p1: {play: [Garindan], pool: [Garindan Sp]}
  p2: {discard: [Gun = upgrade die 1MD 2RD 3ID 1Sh 1R -, A = event]}
  steps:
    - p1: resolve Garindan Sp
  expect: {p1: {pool: 1}, Gun: in discard}

- name: a detected card of your own draws too
  p1: {play: [Garindan], hand: [A = event cost 0 (detected)]}
  steps:
    - p1: [play A, yes]
  expect: {p1: {hand: 1}}

- name: two detected cards at once draw two
  p1: {play: [Garindan], pool: [2Dc]}
  p2: {hand: [A = event (detected), B = event (detected)]}
  steps:
    - p1: [resolve 2Dc, ability Garindan, yes, yes]
  expect: {p1: {hand: 2}}
