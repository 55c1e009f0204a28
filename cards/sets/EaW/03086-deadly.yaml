- name: the host's die buys two damage past shields
  p1: {play: [A = character die 1R - - - - -, Deadly (on A)], pool: [A 1R, character 1RD]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [use Deadly, pick B]
  expect:
    B: damage 2 shields 1
    Deadly: exhausted
    p1: {pool: [1RD]}

- name: an upgrade's die does not pay
  p1: {play: [A = character, Deadly (on A), Gun = upgrade die 1R - - - - - (on A)], pool: [Gun 1R]}
  steps:
    - lacks: [use Deadly]

- name: the reprint cannot be used while exhausted
  p1: {play: [Me = character die 1RD 2RD 3RD 1Sh 1R -, It = 20199 (exhausted on Me)], pool: [Me 1RD]}
  steps:
    - lacks: [use It]
