- name: it removes the host's own blank
  p1: {play: [Hex (on B)]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R - (elite), Gun = upgrade die 1RD 2MD 1F 1Sh 1R - (on B)], pool: [B -, B 1R, Gun -]}
  steps:
    - p1: use Hex
  expect: {Hex: exhausted, p2: {pool: [B 1R, Gun -]}}
