- name: it removes the host's own blank
  p1: {play: [Hex (on B)]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R - (elite), Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [B -, B 1R, Gun -]}
  steps:
    - p1: use Hex
  expect: {Hex: exhausted, p2: {pool: [B 1R, Gun -]}}

- name: an upgrade's blank is not removed
  p1: {play: [It = 11007 (on Foe)]}
  p2: {play: [Foe = character die 1R 1R 1R 1R 1R -, Gun = upgrade die 1R 1R 1R 1R 1R - (on Foe)], pool: [Foe -, Gun -]}
  steps:
    - p1: use It
  expect: {p2: {pool: [Gun -]}}

- name: the blank of the host's upgrade is safe
  p1: {play: [It = 11007 (on B)]}
  p2: {play: [B = character die 1RD 2ID 1F 1Sh 1R -, U = upgrade die 1RD 2ID 1F 1Sh 1R - (on B)], pool: [U -, B 1RD]}
  steps:
    - p1: use It
  expect: {It: exhausted, p2: {pool: [U -, B 1RD]}}
