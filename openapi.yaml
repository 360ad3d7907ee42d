# Generated from functions/features by `npm run openapi`. Do not edit.
openapi: 3.1.0
info:
  title: Karnöffel
  version: "1"
  description: >-
    Play Karnöffel, a card game first recorded in 1426, by turns over REST. Register, create or join
    a game, then read your view and post one of its `legalActions` with its `version`.


    Requests are taken as people type them: a body needs no `Content-Type`, and words and cards take
    any letter case. An unknown field is refused by name. Replies may gain fields, event types and
    words: ignore those that you do not know.


    Every route takes `Accept-Language`. With `de` the sentences of a reply are in German: a
    problem's `detail` and `errors`, a card's `power`, and the `reason` of a trick or a hint. Codes,
    titles, names and WebSocket frames stay as they are. Any other language gets English.
    `Content-Language` says which was chosen, and `/v1/service` lists the `languages`.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
    description: The service that you got this description from
paths:
  /v1/players:
    post:
      operationId: register
      tags:
        - players
      summary: Register a player
      description: "`signupCode` is needed where `/v1/service` says `signupCodeRequired`."
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RegisterRequest"
            example:
              name: Anna
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RegisterReply"
              example:
                id: 4kq0x7m2vd9e1hbt6wza
                name: Anna
                program: false
                language: null
                token: 4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet
                recoveryCode: exam-p1ec-0dee-xamp-1ec0-deex-amp1-ec0d
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`bad-signup-code`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me:
    get:
      operationId: getMe
      tags:
        - players
      summary: Read your id and name
      security:
        - token: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
              example:
                id: 4kq0x7m2vd9e1hbt6wza
                name: Anna
                program: false
                language: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    patch:
      operationId: rename
      tags:
        - players
      summary: Change your name, your language or both
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RenameRequest"
            example:
              name: Anna
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Me"
              example:
                id: 4kq0x7m2vd9e1hbt6wza
                name: Anna
                program: false
                language: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    delete:
      operationId: deleteMe
      tags:
        - players
      summary: Delete yourself
      description: Erases your name, tokens, channels, rating and talk. You leave your open tables, and
        the service moves for you in games in play. Game logs keep your id alone.
      security:
        - token: []
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/tokens:
    post:
      operationId: signIn
      tags:
        - players
      summary: Sign in with your recovery code
      description: If you already have the most tokens allowed, the oldest is ended.
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignInRequest"
            example:
              player: 4kq0x7m2vd9e1hbt6wza
              recoveryCode: exam-p1ec-0dee-xamp-1ec0-deex-amp1-ec0d
              label: phone
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
              example:
                id: 9bd2k6tq0zh4xw7e1mcs
                token: 4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`player-banned`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/tokens:
    post:
      operationId: addToken
      tags:
        - players
      summary: Make a token for another device
      security:
        - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddTokenRequest"
            example:
              label: phone
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
              example:
                id: 9bd2k6tq0zh4xw7e1mcs
                token: 4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    get:
      operationId: listTokens
      tags:
        - players
      summary: List your tokens, oldest first
      security:
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListTokensReply"
              example:
                tokens:
                  - id: 9bd2k6tq0zh4xw7e1mcs
                    label: phone
                    createdAt: 2027-01-02T10:00:00.000Z
                    current: true
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    delete:
      operationId: endOtherTokens
      tags:
        - players
      summary: End every token but this one
      security:
        - token: []
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/sign-in-links:
    post:
      operationId: makeSignInLink
      tags:
        - players
      summary: Make a link that signs another device in
      description: It works once, until `expiresAt`, and ends with the token that made it. If you already
        have the most links allowed, the oldest is ended.
      security:
        - token: []
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MakeSignInLinkRequest"
            example:
              label: phone
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/MakeSignInLinkReply"
              example:
                link: 4kq0x7m2vd9e1hbt6wza_examp1e11nkexamp1e11nkexamp1e11n
                url: https://cards.example.org/#/sign-in?link=4kq0x7m2vd9e1hbt6wza_examp1e11nkexamp1e11nkexamp1e11n
                expiresAt: 2027-01-02T10:00:00.000Z
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/tokens/by-link:
    post:
      operationId: signInByLink
      tags:
        - players
      summary: Sign in with a link from another device
      description: This uses the link up. If the reply is lost, make another link.
      security:
        - {}
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SignInByLinkRequest"
            example:
              link: 4kq0x7m2vd9e1hbt6wza_examp1e11nkexamp1e11nkexamp1e11n
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/NewToken"
              example:
                id: 9bd2k6tq0zh4xw7e1mcs
                token: 4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/tokens/{id}:
    delete:
      operationId: endToken
      tags:
        - players
      summary: End a token
      description: It stops working everywhere within 30 seconds.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/recovery-code:
    post:
      operationId: replaceRecoveryCode
      tags:
        - players
      summary: Replace your recovery code
      description: "It takes the present code, so that a stolen token cannot lock you out. Send
        `keepUntilConfirmed`, which makes it safe to repeat: without it, a lost reply loses the only
        code."
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReplaceRecoveryCodeRequest"
            example:
              recoveryCode: exam-p1ec-0dee-xamp-1ec0-deex-amp1-ec0d
              keepUntilConfirmed: true
      responses:
        "201":
          description: Created
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ReplaceRecoveryCodeReply"
              example:
                recoveryCode: an0t-hera-n0th-eran-0the-ran0-ther-an0t
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/recovery-code/confirm:
    post:
      operationId: confirmRecoveryCode
      tags:
        - players
      summary: Confirm that you have your recovery code
      description: Given the newest code, it ends the one before. Given the present code, it changes
        nothing. Any other gets `wrong-status`. It is safe to repeat.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ConfirmRecoveryCodeRequest"
            example:
              recoveryCode: an0t-hera-n0th-eran-0the-ran0-ther-an0t
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "409":
          description: "`wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games:
    post:
      operationId: createGame
      tags:
        - games
      summary: Create a game
      description: You are its host and first player. Every setting is optional.
      security:
        - token: []
      parameters:
        - name: Idempotency-Key
          in: header
          description: With the same key and body you get the same thing again, never a second.
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChosenSettings"
            example:
              players: 2
              target: 21
      responses:
        "201":
          description: Created
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
            Idempotent-Replayed:
              description: "`true` if this was a retry."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/View"
              example:
                id: t5e9w2hz7bq4c0nxk6dj
                version: 2
                head: 6f8c4fc18421fba41b48ed693b597573ae8a1ed0f0ffbcc420103bd5ef291d87
                status: open
                host: 4kq0x7m2vd9e1hbt6wza
                settings:
                  rules: stakes
                  players: 2
                  target: 21
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: draw
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                commitment: 652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6
                invite: exampleinviteexampleinviteexampl
                players:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    seat: null
                    team: null
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                you:
                  id: 4kq0x7m2vd9e1hbt6wza
                  seat: null
                  cards: []
                  cardInfo: []
                score:
                  - 0
                  - 0
                winner: null
                ended: null
                closedByOperator: false
                sealing: null
                cutting: null
                abort: null
                hand: null
                lastHand: null
                turn: null
                legalActions: []
                rated: false
                invited: null
                rematchOf: null
                league: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`blocked`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`key-reused`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    get:
      operationId: listOpenTables
      tags:
        - games
      summary: List public games to join, watch or replay, newest first
      description: An open table is listed while anyone may take a place at it. Finished games are in the
        order of their ends, and aborted ones are in no list. The lists follow the games by a
        moment, so a join may still get `table-full`.
      security:
        - {}
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
        - name: cuts
          in: query
          required: false
          description: Only games with these cuts. The default is `open` for open tables, and otherwise all.
          schema:
            type: string
            enum:
              - open
              - sealed
        - name: status
          in: query
          required: false
          description: Which list. The default is `open`.
          schema:
            type: string
            enum:
              - open
              - playing
              - finished
        - name: player
          in: query
          required: false
          description: "With `status=finished`: only this player's games. A deleted player has none."
          schema:
            type: string
            minLength: 1
            maxLength: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListOpenTablesReply"
              example:
                games:
                  - id: t5e9w2hz7bq4c0nxk6dj
                    version: 2
                    status: open
                    host: 4kq0x7m2vd9e1hbt6wza
                    settings:
                      rules: stakes
                      players: 2
                      target: 21
                      deal: two-up
                      trumpCourts: low
                      playOut: false
                      teams: draw
                      visibility: public
                      reveal: hand
                      turnSeconds: 259200
                      onTimeout: autoplay
                      autoLastCard: true
                      hints: false
                      cuts: open
                      holidayDays: null
                    players:
                      - id: 4kq0x7m2vd9e1hbt6wza
                        name: Anna
                        team: null
                        bot: null
                        program: false
                    freePlaces: 1
                    rated: false
                    score:
                      - 0
                      - 0
                    winner: null
                    endedAt: null
                    createdAt: 2027-01-02T10:00:00.000Z
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}:
    get:
      operationId: getGame
      tags:
        - games
      summary: Read your view of a game
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: invite
          in: query
          required: false
          description: Shows an open private game to the invite's holder.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: If-None-Match
          in: header
          description: The `ETag` of the reply that you have. If it still holds, you get 304.
          schema:
            type: string
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/View"
              example:
                id: t5e9w2hz7bq4c0nxk6dj
                version: 10
                head: b5f99e463be7a6c9d3c7f08c55e0e64b7422c6688b8bd7772197341f61f2d9ce
                status: playing
                host: 4kq0x7m2vd9e1hbt6wza
                settings:
                  rules: stakes
                  players: 2
                  target: 21
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: draw
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                commitment: 652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6
                invite: null
                players:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    seat: 1
                    team: 1
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                  - id: r83ncy5jf2p0sg7dm1ve
                    name: Bert
                    seat: 0
                    team: 0
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                you:
                  id: 4kq0x7m2vd9e1hbt6wza
                  seat: 1
                  cards:
                    - QH
                    - KD
                  cardInfo:
                    - card: QH
                      title: null
                      power: Counts only when its own suit is led
                    - card: KD
                      title: null
                      power: Counts only when its own suit is led
                score:
                  - 0
                  - 0
                winner: null
                ended: null
                closedByOperator: false
                sealing: null
                cutting: null
                abort: null
                hand:
                  number: 1
                  dealer: 1
                  trump: S
                  phase: betting
                  round: 1
                  stake: 4
                  offer: 7
                  faceUp:
                    - - QS
                      - 3H
                    - - QH
                      - KD
                  cardCounts:
                    - 2
                    - 2
                  trick: []
                  tricksWon:
                    - 0
                    - 0
                  lastTrick: null
                lastHand: null
                turn:
                  seat: 1
                  deadline: 2027-01-05T10:00:00.000Z
                  graceUntil: null
                legalActions:
                  - type: accept
                  - type: raise
                  - type: surrender
                rated: false
                invited: null
                rematchOf: null
                league: null
        "304":
          description: It has not changed.
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/join:
    post:
      operationId: joinGame
      tags:
        - games
      summary: Take a place at the table
      description: "Joining twice changes nothing. The last join starts the game. A league's fixture has
        no table until one of its players joins: they are its host, and their side is team 0. Their
        `cut` is passed over, since it came before the `commitment`: they cut by action."
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/JoinGameRequest"
            example:
              invite: exampleinviteexampleinviteexampl
              cut: c0ffee 1426
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/View"
              example:
                id: t5e9w2hz7bq4c0nxk6dj
                version: 9
                head: 56005d19503115588468da6c79622c9796f0049fa4f17a3f4792d711f365970a
                status: playing
                host: 4kq0x7m2vd9e1hbt6wza
                settings:
                  rules: stakes
                  players: 2
                  target: 21
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: draw
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                commitment: 652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6
                invite: null
                players:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    seat: 1
                    team: 1
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                  - id: r83ncy5jf2p0sg7dm1ve
                    name: Bert
                    seat: 0
                    team: 0
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                you:
                  id: r83ncy5jf2p0sg7dm1ve
                  seat: 0
                  cards:
                    - QS
                    - 3H
                  cardInfo:
                    - card: QS
                      title: null
                      power: Counts only when its own suit is led
                    - card: 3H
                      title: null
                      power: Counts only when its own suit is led
                score:
                  - 0
                  - 0
                winner: null
                ended: null
                closedByOperator: false
                sealing: null
                cutting: null
                abort: null
                hand:
                  number: 1
                  dealer: 1
                  trump: S
                  phase: betting
                  round: 1
                  stake: 4
                  offer: null
                  faceUp:
                    - - QS
                      - 3H
                    - - QH
                      - KD
                  cardCounts:
                    - 2
                    - 2
                  trick: []
                  tricksWon:
                    - 0
                    - 0
                  lastTrick: null
                lastHand: null
                turn:
                  seat: 0
                  deadline: 2027-01-05T10:00:00.000Z
                  graceUntil: null
                legalActions:
                  - type: pass
                  - type: raise
                rated: false
                invited: null
                rematchOf: null
                league: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`bad-invite`, `banned`, `not-invited`, `blocked`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`table-full`, `team-full`, `wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`seal-required`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/bots:
    post:
      operationId: seatBot
      tags:
        - games
      summary: Seat a bot at your table
      description: By the host, unless the game is rated or a league's. Taking the last place starts the
        game, so cut before that.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: Idempotency-Key
          in: header
          description: With the same key and body you get the same thing again, never a second.
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SeatBotRequest"
            example:
              level: strong
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
            Idempotent-Replayed:
              description: "`true` if this was a retry."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/View"
              example:
                id: t5e9w2hz7bq4c0nxk6dj
                version: 8
                head: 78b0cfcb19ae97959c78cde9a65624d4b64c1a1f3820d3f05b8f74985630c093
                status: playing
                host: 4kq0x7m2vd9e1hbt6wza
                settings:
                  rules: stakes
                  players: 2
                  target: 21
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: draw
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                commitment: 652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6
                invite: null
                players:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    seat: 1
                    team: 1
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                  - id: h6v2k9ds4mx1q8bt0yrf
                    name: Strong bot
                    seat: 0
                    team: 0
                    bot: strong
                    away: false
                    holidayUntil: null
                    program: false
                you:
                  id: 4kq0x7m2vd9e1hbt6wza
                  seat: 1
                  cards:
                    - 7D
                    - JS
                  cardInfo:
                    - card: 7D
                      title: null
                      power: Counts only when its own suit is led
                    - card: JS
                      title: null
                      power: Counts only when its own suit is led
                score:
                  - 0
                  - 0
                winner: null
                ended: null
                closedByOperator: false
                sealing: null
                cutting: null
                abort: null
                hand:
                  number: 1
                  dealer: 1
                  trump: C
                  phase: betting
                  round: 1
                  stake: 4
                  offer: null
                  faceUp:
                    - - 7C
                      - QS
                    - - 7D
                      - JS
                  cardCounts:
                    - 2
                    - 2
                  trick: []
                  tricksWon:
                    - 0
                    - 0
                  lastTrick: null
                lastHand: null
                turn:
                  seat: 0
                  deadline: 2027-01-05T10:00:00.000Z
                  graceUntil: null
                legalActions: []
                rated: false
                invited: null
                rematchOf: null
                league: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`, `not-host`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`table-full`, `team-full`, `wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`illegal-action`, `key-reused`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/actions:
    post:
      operationId: act
      tags:
        - games
      summary: Bet, play a card, or take another action
      description: With `version` the action applies to that version or not at all, and sending it again
        is safe. Without it, a second `pass` is a new move. The reply comes once the events are
        stored.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/Action"
            example:
              type: raise
              version: 9
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
            Idempotent-Replayed:
              description: "`true` if this was a retry."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/View"
              example:
                id: t5e9w2hz7bq4c0nxk6dj
                version: 10
                head: b5f99e463be7a6c9d3c7f08c55e0e64b7422c6688b8bd7772197341f61f2d9ce
                status: playing
                host: 4kq0x7m2vd9e1hbt6wza
                settings:
                  rules: stakes
                  players: 2
                  target: 21
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: draw
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                commitment: 652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6
                invite: null
                players:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    seat: 1
                    team: 1
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                  - id: r83ncy5jf2p0sg7dm1ve
                    name: Bert
                    seat: 0
                    team: 0
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                you:
                  id: r83ncy5jf2p0sg7dm1ve
                  seat: 0
                  cards:
                    - QS
                    - 3H
                  cardInfo:
                    - card: QS
                      title: null
                      power: Counts only when its own suit is led
                    - card: 3H
                      title: null
                      power: Counts only when its own suit is led
                score:
                  - 0
                  - 0
                winner: null
                ended: null
                closedByOperator: false
                sealing: null
                cutting: null
                abort: null
                hand:
                  number: 1
                  dealer: 1
                  trump: S
                  phase: betting
                  round: 1
                  stake: 4
                  offer: 7
                  faceUp:
                    - - QS
                      - 3H
                    - - QH
                      - KD
                  cardCounts:
                    - 2
                    - 2
                  trick: []
                  tricksWon:
                    - 0
                    - 0
                  lastTrick: null
                lastHand: null
                turn:
                  seat: 1
                  deadline: 2027-01-05T10:00:00.000Z
                  graceUntil: null
                legalActions: []
                rated: false
                invited: null
                rematchOf: null
                league: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`, `not-host`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`stale-version`, `not-your-turn`, `already-cut`, `already-sealed`, `not-locked`,
            `wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`seal-required`, `bad-cut`, `card-not-held`, `devil-first-lead`, `illegal-action`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/events:
    get:
      operationId: listEvents
      tags:
        - games
      summary: Read a game's log
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: after
          in: query
          required: false
          description: Only events with a higher `seq`.
          schema:
            type: integer
            minimum: 0
        - name: limit
          in: query
          required: false
          description: The most events; 200 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: view
          in: query
          required: false
          description: "`true` adds your `view` to the last page."
          schema:
            type: boolean
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListEventsReply"
              example:
                events:
                  - seq: 1
                    type: GameCreated
                    at: 2027-01-02T10:00:00.000Z
                    data:
                      game: t5e9w2hz7bq4c0nxk6dj
                      host: 4kq0x7m2vd9e1hbt6wza
                      settings:
                        rules: stakes
                        players: 2
                        target: 21
                        deal: two-up
                        trumpCourts: low
                        playOut: false
                        teams: draw
                        visibility: private
                        reveal: hand
                        turnSeconds: 259200
                        onTimeout: autoplay
                        autoLastCard: true
                        hints: false
                      commitment: 652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6
                      format: 1
                    hash: 316eef65c8fa52ae74539dfb970e54865b099e8dd37c7b298e314e023327dc9d
                  - seq: 2
                    type: PlayerJoined
                    at: 2027-01-02T10:00:00.000Z
                    data:
                      player: 4kq0x7m2vd9e1hbt6wza
                      team: null
                      bot: null
                    hash: 6f8c4fc18421fba41b48ed693b597573ae8a1ed0f0ffbcc420103bd5ef291d87
                names:
                  4kq0x7m2vd9e1hbt6wza: Anna
                next: 2
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/games:
    get:
      operationId: listMyGames
      tags:
        - games
      summary: List your games, most urgent first
      description: Your turns by their deadlines come first, then other games in play, open tables and
        ended games. The list follows the games by a moment.
      security:
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
        - name: turn
          in: query
          required: false
          description: Only games that wait for your move, seal or cut.
          schema:
            type: string
            enum:
              - mine
        - name: status
          in: query
          required: false
          description: Only games with this status.
          schema:
            type: string
            enum:
              - open
              - playing
              - finished
              - aborted
        - name: If-None-Match
          in: header
          description: The `ETag` of the reply that you have. If it still holds, you get 304.
          schema:
            type: string
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMyGamesReply"
              example:
                games:
                  - id: t5e9w2hz7bq4c0nxk6dj
                    version: 10
                    status: playing
                    host: 4kq0x7m2vd9e1hbt6wza
                    settings:
                      rules: stakes
                      players: 2
                      target: 21
                      deal: two-up
                      trumpCourts: low
                      playOut: false
                      teams: draw
                      visibility: private
                      reveal: hand
                      turnSeconds: 259200
                      onTimeout: autoplay
                      autoLastCard: true
                      hints: false
                      cuts: open
                      holidayDays: null
                    score:
                      - 0
                      - 0
                    updatedAt: 2027-01-02T10:00:00.000Z
                    turnSeat: 1
                    players:
                      - id: 4kq0x7m2vd9e1hbt6wza
                        seat: 1
                        team: 1
                        bot: null
                        away: false
                        name: Anna
                        program: false
                      - id: r83ncy5jf2p0sg7dm1ve
                        seat: 0
                        team: 0
                        bot: null
                        away: false
                        name: Bert
                        program: false
                    winner: null
                    ended: null
                    deadline: 2027-01-05T10:00:00.000Z
                    hostName: Anna
                    rated: false
                    league: null
                    yourTurn: true
                    awaited: null
                    abort: null
                    closedByOperator: false
                    away: false
                    graceUntil: null
                next: null
        "304":
          description: It has not changed.
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/invitations:
    get:
      operationId: listInvitations
      tags:
        - invitations
      summary: List the invitations that wait for you
      description: Newest first. Those from players whom you have blocked are left out.
      security:
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListInvitationsReply"
              example:
                invitations:
                  - game: t5e9w2hz7bq4c0nxk6dj
                    from:
                      id: 4kq0x7m2vd9e1hbt6wza
                      name: Anna
                    league: null
                    settings:
                      rules: stakes
                      players: 4
                      target: 101
                      deal: two-up
                      trumpCourts: low
                      playOut: false
                      teams: draw
                      visibility: private
                      reveal: hand
                      turnSeconds: 259200
                      onTimeout: autoplay
                      autoLastCard: true
                      hints: false
                      cuts: open
                      holidayDays: null
                    rated: false
                    rematchOf: null
                    createdAt: 2027-01-02T10:00:00.000Z
                    expiresAt: 2027-02-01T10:00:00.000Z
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/invitations/{id}:
    delete:
      operationId: declineInvitation
      tags:
        - invitations
      summary: Decline an invitation
      description: The id is the game's. Its host is told, and you can still join. A fixture cannot be declined.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`illegal-action`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/invitations:
    get:
      operationId: listGuests
      tags:
        - invitations
      summary: See how a table's guests have answered
      description: For its players. A guest who has left has `declined`, and one who was removed is not listed.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListGuestsReply"
              example:
                guests:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    status: invited
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/rematch:
    post:
      operationId: rematch
      tags:
        - games
      summary: Play a game again, with the same settings and partners
      description: "Seats you at one new table, the same whoever asks and however often. The first to ask
        is its host, their side is team 0, and the others are invited. Cut only once you have read
        its `commitment`: a `cut` in the request that makes the table is passed over. Bots sit down
        once the host has cut or sealed, or asks again. A rematch that was called off is not made
        anew."
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RematchRequest"
            example: {}
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/View"
              example:
                id: t5e9w2hz7bq4c0nxk6dj
                version: 2
                head: 6f8c4fc18421fba41b48ed693b597573ae8a1ed0f0ffbcc420103bd5ef291d87
                status: open
                host: 4kq0x7m2vd9e1hbt6wza
                settings:
                  rules: stakes
                  players: 2
                  target: 21
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: chosen
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                commitment: 652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6
                invite: exampleinviteexampleinviteexampl
                players:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    seat: null
                    team: 0
                    bot: null
                    away: false
                    holidayUntil: null
                    program: false
                you:
                  id: 4kq0x7m2vd9e1hbt6wza
                  seat: null
                  cards: []
                  cardInfo: []
                score:
                  - 0
                  - 0
                winner: null
                ended: null
                closedByOperator: false
                sealing: null
                cutting: null
                abort: null
                hand: null
                lastHand: null
                turn: null
                legalActions: []
                rated: false
                invited:
                  - r83ncy5jf2p0sg7dm1ve
                rematchOf: b7c1m4xq9s2v6e0hk8wz
                league: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`, `blocked`, `banned`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`, `table-full`, `team-full`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`illegal-action`, `seal-required`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/blocks:
    get:
      operationId: listBlocks
      tags:
        - blocks
      summary: List the players you have blocked, latest first
      description: A deleted player leaves the list.
      security:
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListBlocksReply"
              example:
                blocks:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    createdAt: 2027-01-02T10:00:00.000Z
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/blocks/{id}:
    put:
      operationId: blockPlayer
      tags:
        - blocks
      summary: Block a player
      description: You see and are sent none of their talk, and they cannot invite you or join a table
        that you host, but for a league's. They get no notice, though a refusal then says why. Games
        that you share go on. Repeating it changes nothing.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    delete:
      operationId: unblockPlayer
      tags:
        - blocks
      summary: Unblock a player
      description: Their talk shows again, old and new. It succeeds if they were not blocked.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/players/{id}:
    get:
      operationId: getPlayer
      tags:
        - ratings
      summary: Read a player's profile
      description: A rated game shows here about a minute after its end, or sooner.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Profile"
              example:
                id: 4kq0x7m2vd9e1hbt6wza
                name: Anna
                program: false
                rating:
                  value: 1069
                  games: 1
                  provisional: true
                record:
                  won: 1
                  lost: 0
                history:
                  - at: 2027-01-02T10:00:00.000Z
                    value: 1069
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/ratings:
    get:
      operationId: listRatings
      tags:
        - ratings
      summary: List rated players, best first
      description: Provisional ratings are listed too. Someone whose rating changes between two pages may
        be on both, or on neither.
      security:
        - {}
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListRatingsReply"
              example:
                players:
                  - id: 4kq0x7m2vd9e1hbt6wza
                    name: Anna
                    program: false
                    rating:
                      value: 1069
                      games: 1
                      provisional: true
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/leagues:
    post:
      operationId: createLeague
      tags:
        - leagues
      summary: Open a league
      description: You organise it, and need not play. Give its `id` and `invite` to the players.
      security:
        - token: []
      parameters:
        - name: Idempotency-Key
          in: header
          description: With the same key and body you get the same thing again, never a second.
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateLeagueRequest"
            example:
              name: Winter league
              settings:
                rated: true
      responses:
        "201":
          description: Created
          headers:
            Idempotent-Replayed:
              description: "`true` if this was a retry."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
              example:
                id: 6mw2c8hq0t5zr9dk3vxb
                name: Winter league
                status: open
                organiser:
                  id: 4kq0x7m2vd9e1hbt6wza
                  name: Anna
                invite: r4j8w1d6yq0m3t7bk9c2hx5vze8n0p4s
                settings:
                  rules: stakes
                  players: 4
                  target: 101
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: chosen
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                rated: true
                meetings: 1
                sitDownSeconds: 604800
                createdAt: 2027-01-02T10:00:00.000Z
                sides: []
                reserves: []
                names:
                  4kq0x7m2vd9e1hbt6wza: Anna
                rounds: []
                standings: []
                rulings: []
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`key-reused`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/leagues/{id}:
    get:
      operationId: getLeague
      tags:
        - leagues
      summary: See a league's sides, fixtures, standings and rulings
      description: Results follow the games by a moment, and the next round within a minute.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: invite
          in: query
          required: false
          description: Shows a private league to the invite's holder.
          schema:
            type: string
            minLength: 1
            maxLength: 200
        - name: If-None-Match
          in: header
          description: The `ETag` of the reply that you have. If it still holds, you get 304.
          schema:
            type: string
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
              example:
                id: 6mw2c8hq0t5zr9dk3vxb
                name: Winter league
                status: open
                organiser:
                  id: 4kq0x7m2vd9e1hbt6wza
                  name: Anna
                invite: r4j8w1d6yq0m3t7bk9c2hx5vze8n0p4s
                settings:
                  rules: stakes
                  players: 4
                  target: 101
                  deal: two-up
                  trumpCourts: low
                  playOut: false
                  teams: chosen
                  visibility: private
                  reveal: hand
                  turnSeconds: 259200
                  onTimeout: autoplay
                  autoLastCard: true
                  hints: false
                  cuts: open
                  holidayDays: null
                rated: true
                meetings: 1
                sitDownSeconds: 604800
                createdAt: 2027-01-02T10:00:00.000Z
                sides: []
                reserves: []
                names:
                  4kq0x7m2vd9e1hbt6wza: Anna
                rounds: []
                standings: []
                rulings: []
        "304":
          description: It has not changed.
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/leagues/{id}/standings.csv:
    get:
      operationId: getStandings
      tags:
        - leagues
      summary: Download the standings for a spreadsheet
      description: UTF-8 with a byte order mark. A name that a spreadsheet would change, as it does a
        formula, `007` or `1-2`, has an apostrophe before it.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: invite
          in: query
          required: false
          description: Shows a private league to the invite's holder.
          schema:
            type: string
            minLength: 1
            maxLength: 200
      responses:
        "200":
          description: OK
          content:
            text/csv; charset=utf-8:
              schema:
                $ref: "#/components/schemas/GetStandingsReply"
              example: "\"rank\",\"side\",\"played\",\"won\",\"lost\",\"pointsFor\",\"pointsAgainst\",\"players\"\
                \r

                1,\"Foxes\",1,1,0,104,61,\"Anna & Bert\"\r\n"
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/leagues/{id}/join:
    post:
      operationId: joinLeague
      tags:
        - leagues
      summary: Join a league, or change sides before it starts
      description: A side has half of `settings.players`. Letter case and spacing do not tell sides apart.
        After the start, newcomers are reserves.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: false
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/JoinLeagueRequest"
            example:
              invite: r4j8w1d6yq0m3t7bk9c2hx5vze8n0p4s
              side: Foxes
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`bad-invite`, `banned`, `blocked`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`side-full`, `wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/leagues/{id}/start:
    post:
      operationId: startLeague
      tags:
        - leagues
      summary: Start a league, and its first round
      description: It needs two sides or more, all complete. The players of each fixture are invited, and
        sit down with `POST /v1/games/{id}/join`. Repeating this does nothing.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-organiser`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/leagues/{id}/rounds:
    post:
      operationId: beginRound
      tags:
        - leagues
      summary: Begin the next round without waiting for the last to end
      description: Naming a round that has begun does nothing.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BeginRoundRequest"
            example:
              round: 2
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-organiser`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/leagues/{id}/rulings:
    post:
      operationId: makeRuling
      tags:
        - leagues
      summary: Rule as the organiser, or leave a league
      description: "`remove` takes out a reserve or, before the start, a player; name yourself to leave.
        `replace` puts the reserve `by` in a player's place for the games not yet begun. Whoever is
        removed cannot come back. Whoever is replaced may join again as a reserve, and after the
        start can return only to the same side. `award` gives `side` its game of `round`, whatever
        was or will be played. `replay` gives that game a new table and deadline, unless it is in
        play, and reopens a finished league. `cancel` ends the league for good. Open tables are
        called off; a game in play goes on, and is still rated."
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: Idempotency-Key
          in: header
          description: With the same key and body you get the same thing again, never a second.
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MakeRulingRequest"
            example:
              type: award
              round: 1
              side: Foxes
      responses:
        "200":
          description: OK
          headers:
            Idempotent-Replayed:
              description: "`true` if this was a retry."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/League"
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-organiser`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`key-reused`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/leagues:
    get:
      operationId: listMyLeagues
      tags:
        - leagues
      summary: List the leagues that you organise or are in, newest first
      description: A page may be short and still have a `next`.
      security:
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListMyLeaguesReply"
              example:
                leagues:
                  - id: 6mw2c8hq0t5zr9dk3vxb
                    name: Winter league
                    status: open
                    organiser: 4kq0x7m2vd9e1hbt6wza
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/hands/{n}:
    get:
      operationId: auditHand
      tags:
        - audits
      summary: Read a hand retold from the log, with its seed and deck
      description: Hands count from 1, and stay sealed as the `reveal` setting says. `verified` is the
        service's own word on this hand. To check the whole game, and need no trust in it, run
        `karnoffel verify` on the log.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: n
          in: path
          required: true
          schema:
            type: integer
            minimum: 0
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/HandAudit"
              example:
                hand: 1
                dealer: 1
                seed: f004b6564aaa1893cb9f03fffb9057175fdf4d734fcfef4e4ed2e1d7975edd0f
                deck:
                  - QS
                  - QH
                  - 3H
                  - KD
                  - TC
                  - 4H
                  - 3D
                  - TD
                  - 7S
                  - QC
                  - 8S
                  - TS
                  - 2H
                  - JH
                  - 6H
                  - 9H
                  - 2S
                  - 2D
                  - 4S
                  - JS
                  - 5H
                  - 5C
                  - 6S
                  - JD
                  - 2C
                  - 9S
                  - 9C
                  - TH
                  - 6D
                  - KC
                  - 9D
                  - 8H
                  - 3C
                  - 8D
                  - 4D
                  - KH
                  - 4C
                  - 8C
                  - 7H
                  - KS
                  - 7D
                  - 6C
                  - JC
                  - 5S
                  - QD
                  - 5D
                  - 3S
                  - 7C
                dealt:
                  - - QS
                    - 3H
                  - - QH
                    - KD
                bets:
                  - round: 1
                    seat: 0
                    bet: raise
                    stake: 4
                    offer: 7
                  - round: 1
                    seat: 1
                    bet: surrender
                    stake: 4
                    offer: null
                tricks: []
                unfinishedTrick: []
                autoplayed: []
                result:
                  hand: 1
                  team: 0
                  points: 4
                  reason: surrender
                  score:
                    - 4
                    - 0
                trump: S
                verified: true
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not-revealed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/receipt:
    get:
      operationId: getReceipt
      tags:
        - receipts
      summary: Get the service's signature on a game as it stands
      description: It shows a third party that the log had this head. Check it with `receiptKey` from
        `/v1/service`, which they must get for themselves.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: invite
          in: query
          required: false
          description: Gives one of an open private game to the invite's holder.
          schema:
            type: string
            minLength: 1
            maxLength: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetReceiptReply"
              example:
                note: |
                  karnoffel receipt v1
                  t5e9w2hz7bq4c0nxk6dj
                  9
                  56005d19503115588468da6c79622c9796f0049fa4f17a3f4792d711f365970a

                  — karnoffel Bad/znZxGRfELYYs5jCmY3D0fCvOWyCej0nRMJJTWewJcAzEwruJvXMie9qRNPfaQ0m5JTneSVS1jJ4aUfud6ZInuwI=
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/hint:
    get:
      operationId: getHint
      tags:
        - hints
      summary: Ask what the strong bot would do in your place
      description: For the player on turn, where `hints` is on or every other player is a bot. It knows
        only what you know.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetHintReply"
              example:
                action:
                  type: accept
                reason: Your cards are about as good as theirs, so 3 more points are worth the risk.
                winChance: 0.48
                assumes: strong
                version: 10
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`, `hints-off`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`not-your-turn`, `wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/plan:
    put:
      operationId: putPlan
      tags:
        - plans
      summary: Leave secret standing orders for this hand
      description: Whenever the turn is yours in this hand, the first step that holds and is legal is
        played as your own move. If none is, you are told of your turn as usual. It replaces any
        earlier plan, is tried at once on your own turn, and lapses with its hand. Sending it again
        is safe.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PutPlanRequest"
            example:
              hand: 1
              steps:
                - action:
                    type: accept
                  upTo: 10
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Plan"
              example:
                hand: 1
                steps:
                  - action:
                      type: accept
                    upTo: 10
                played: []
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`, `wrong-hand`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`card-not-held`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    get:
      operationId: getPlan
      tags:
        - plans
      summary: Read your plan, and what it has played
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Plan"
              example:
                hand: 1
                steps:
                  - action:
                      type: accept
                    upTo: 10
                played:
                  - seq: 10
                    action:
                      type: accept
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    delete:
      operationId: deletePlan
      tags:
        - plans
      summary: Cancel your plan
      description: A move that it is making at that moment may still be made.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/holiday:
    put:
      operationId: setHoliday
      tags:
        - holidays
      summary: Take one holiday in all your games, or change its date
      description: It covers the games in play and those that start meanwhile, as far as each allows. A
        new date uses one more of each game's holidays; the same date again uses none. The reply is
        the first page of `GET`, and further games follow in the background.
      security:
        - token: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SetHolidayRequest"
            example:
              until: 2027-01-16T10:00:00.000Z
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Holiday"
              example:
                until: 2027-01-16T10:00:00.000Z
                games:
                  - game: 2hv6p0s4xq8m1zc5kt9w
                    until: 2027-01-16T10:00:00.000Z
                    reason: null
                    players:
                      - id: 4kq0x7m2vd9e1hbt6wza
                        name: Anna
                        bot: null
                        program: false
                      - id: 9tb3r5cw0yj8n2fk7dqe
                        name: Bert
                        bot: null
                        program: false
                  - game: 7fd1y9g3wb5e0rn4jx6a
                    until: 2027-01-05T10:00:00.000Z
                    reason: no-days-left
                    players:
                      - id: 4kq0x7m2vd9e1hbt6wza
                        name: Anna
                        bot: null
                        program: false
                      - id: 9tb3r5cw0yj8n2fk7dqe
                        name: Bert
                        bot: null
                        program: false
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    get:
      operationId: getHoliday
      tags:
        - holidays
      summary: See your holiday, and what each game grants
      security:
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
        - name: limit
          in: query
          required: false
          description: The most games; 100 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Holiday"
              example:
                until: 2027-01-16T10:00:00.000Z
                games:
                  - game: 2hv6p0s4xq8m1zc5kt9w
                    until: 2027-01-16T10:00:00.000Z
                    reason: null
                    players:
                      - id: 4kq0x7m2vd9e1hbt6wza
                        name: Anna
                        bot: null
                        program: false
                      - id: 9tb3r5cw0yj8n2fk7dqe
                        name: Bert
                        bot: null
                        program: false
                  - game: 7fd1y9g3wb5e0rn4jx6a
                    until: 2027-01-05T10:00:00.000Z
                    reason: no-days-left
                    players:
                      - id: 4kq0x7m2vd9e1hbt6wza
                        name: Anna
                        bot: null
                        program: false
                      - id: 9tb3r5cw0yj8n2fk7dqe
                        name: Bert
                        bot: null
                        program: false
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    delete:
      operationId: endHoliday
      tags:
        - holidays
      summary: End your holiday early
      description: Games keep the unused days. A seat that is away stays away, and a holiday taken in one
        game alone runs to its own end. With no holiday, this does nothing.
      security:
        - token: []
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/games/{id}/talk:
    post:
      operationId: say
      tags:
        - talk
      summary: Say something to the whole table
      description: Opponents and spectators hear it too. It does not change the game's `version`.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: Idempotency-Key
          in: header
          description: With the same key and body you get the same thing again, never a second.
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SayRequest"
            example:
              text: Lead low, partner
      responses:
        "201":
          description: Created
          headers:
            Idempotent-Replayed:
              description: "`true` if this was a retry."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Remark"
              example:
                id: "1"
                player: 4kq0x7m2vd9e1hbt6wza
                text: Lead low, partner
                at: 2027-01-02T10:00:00.000Z
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "403":
          description: "`not-seated`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`key-reused`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    get:
      operationId: listTalk
      tags:
        - talk
      summary: Read the table's talk, oldest first
      description: It leaves out the players whom you have blocked. If they have said a great deal, or
        remarks were removed, a page may be short or empty and still have a `next`.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: after
          in: query
          required: false
          description: Only what followed the remark with this id.
          schema:
            type: string
            pattern: ^\d{1,10}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
        - name: speakers
          in: query
          required: false
          description: Player ids, with commas between, to add to `names`. Null there means that their talk is
            erased.
          schema:
            type: string
        - name: If-None-Match
          in: header
          description: The `ETag` of the reply that you have. If it still holds, you get 304.
          schema:
            type: string
      responses:
        "200":
          description: OK
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListTalkReply"
              example:
                messages:
                  - id: "1"
                    player: 4kq0x7m2vd9e1hbt6wza
                    text: Lead low, partner
                    at: 2027-01-02T10:00:00.000Z
                names:
                  4kq0x7m2vd9e1hbt6wza: Anna
                next: null
                last: "1"
        "304":
          description: It has not changed.
          headers:
            ETag:
              description: Of this reply, for this viewer.
              schema:
                type: string
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "410":
          description: "`game-closed`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/channels:
    post:
      operationId: addChannel
      tags:
        - channels
      summary: Add a channel for your notifications
      description: A `push` channel ends with the token that made it. An `email` channel is sent a link,
        and nothing else until that is confirmed. `channelTypes` in `/v1/service` lists the types on
        offer.
      security:
        - token: []
      parameters:
        - name: Idempotency-Key
          in: header
          description: With the same key and body you get the same thing again, never a second.
          schema:
            type: string
            minLength: 1
            maxLength: 255
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AddChannelRequest"
            example:
              type: webhook
              url: https://example.org/hooks/cards
              events:
                - turn
      responses:
        "201":
          description: Created
          headers:
            Idempotent-Replayed:
              description: "`true` if this was a retry."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AddChannelReply"
              example:
                type: webhook
                url: https://example.org/…
                events:
                  - turn
                id: c7w1m4zq9t2xe6hb0kns
                label: null
                current: false
                confirmation: null
                disabled: false
                pausedUntil: null
                failure: null
                createdAt: 2027-01-02T10:00:00.000Z
                secret: whsec_exampleexampleexampleexampleexam
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "422":
          description: "`key-reused`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    get:
      operationId: listChannels
      tags:
        - channels
      summary: List your channels, oldest first
      security:
        - token: []
      parameters:
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListChannelsReply"
              example:
                channels:
                  - type: webhook
                    url: https://example.org/…
                    events:
                      - turn
                    id: c7w1m4zq9t2xe6hb0kns
                    label: null
                    current: false
                    confirmation: null
                    disabled: false
                    pausedUntil: null
                    failure: null
                    createdAt: 2027-01-02T10:00:00.000Z
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/channels/{id}:
    delete:
      operationId: deleteChannel
      tags:
        - channels
      summary: Delete a channel
      description: What it had not yet been sent is dropped.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "204":
          description: Done
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/channels/{id}/test:
    post:
      operationId: testChannel
      tags:
        - channels
      summary: Send a test notification
      description: It is queued like any other. The channel's deliveries show how it went. An email
        address must be confirmed first.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "202":
          description: Queued
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Delivery"
              example:
                id: d3f8j1pv5r0ya7gk2mxc
                type: test
                game: null
                createdAt: 2027-01-02T10:00:00.000Z
                status: pending
                attempts: 0
                lastAttemptAt: null
                nextAttemptAt: null
                httpStatus: null
                error: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/channels/{id}/deliveries:
    get:
      operationId: listDeliveries
      tags:
        - channels
      summary: List a channel's recent deliveries, newest first
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
        - name: after
          in: query
          required: false
          description: The `next` of the page before.
          schema:
            type: string
            pattern: ^\d{13,14}-[a-z0-9]{1,64}$
        - name: limit
          in: query
          required: false
          description: The most items; 50 by default.
          schema:
            type: integer
            minimum: 1
            maximum: 200
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/ListDeliveriesReply"
              example:
                deliveries:
                  - id: d3f8j1pv5r0ya7gk2mxc
                    type: test
                    game: null
                    createdAt: 2027-01-02T10:00:00.000Z
                    status: delivered
                    attempts: 1
                    lastAttemptAt: 2027-01-02T10:00:00.000Z
                    nextAttemptAt: null
                    httpStatus: 204
                    error: null
                next: null
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/me/channels/{id}/confirmation:
    post:
      operationId: resendConfirmation
      tags:
        - channels
      summary: Send an email channel's confirmation again
      description: Also after its link has expired, or its reader has unsubscribed.
      security:
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "202":
          description: Queued
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Channel"
              example:
                type: email
                url: mailto:anna@example.org
                events:
                  - turn
                id: c7w1m4zq9t2xe6hb0kns
                label: null
                current: false
                confirmation: waiting
                disabled: false
                pausedUntil: null
                failure: null
                createdAt: 2027-01-02T10:00:00.000Z
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "409":
          description: "`wrong-status`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "413":
          $ref: "#/components/responses/too-large"
        "429":
          description: "`limit-reached`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/email/confirm/{id}:
    get:
      operationId: showConfirmation
      tags:
        - channels
      summary: Open the link in a confirmation mail
      description: It shows a button and changes nothing, since mail scanners open links.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            text/html; charset=utf-8:
              schema:
                $ref: "#/components/schemas/ShowConfirmationReply"
              example: <!doctype html>
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/html; charset=utf-8:
              schema:
                type: string
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    post:
      operationId: confirmEmail
      tags:
        - channels
      summary: Confirm an email address
      description: The link is the proof, so it needs no token. Any body is ignored.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            text/html; charset=utf-8:
              schema:
                $ref: "#/components/schemas/ShowConfirmationReply"
              example: <!doctype html>
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/html; charset=utf-8:
              schema:
                type: string
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/email/unsubscribe/{id}:
    get:
      operationId: showUnsubscribe
      tags:
        - channels
      summary: Open the link that ends every later mail
      description: It shows a button and changes nothing.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            text/html; charset=utf-8:
              schema:
                $ref: "#/components/schemas/ShowConfirmationReply"
              example: <!doctype html>
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/html; charset=utf-8:
              schema:
                type: string
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
    post:
      operationId: unsubscribeEmail
      tags:
        - channels
      summary: Unsubscribe an email address
      description: The one-click POST of RFC 8058. Its form, `List-Unsubscribe=One-Click`, may be in
        either encoding or left out. The channel stays, as `unsubscribed`.
      security:
        - {}
        - token: []
      parameters:
        - name: id
          in: path
          required: true
          schema:
            type: string
      responses:
        "200":
          description: OK
          content:
            text/html; charset=utf-8:
              schema:
                $ref: "#/components/schemas/ShowConfirmationReply"
              example: <!doctype html>
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "404":
          description: "`not-found`"
          content:
            application/problem+json:
              schema:
                $ref: "#/components/schemas/Problem"
            text/html; charset=utf-8:
              schema:
                type: string
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/health:
    get:
      operationId: getHealth
      tags:
        - info
      summary: Check that the service is up
      security:
        - {}
        - token: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetHealthReply"
              example:
                status: ok
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/service:
    get:
      operationId: getService
      tags:
        - info
      summary: Read this service's address and limits
      security:
        - {}
        - token: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetServiceReply"
              example:
                version: 0.2.0
                publicUrl: https://cards.example.org
                liveUrl: wss://cards.example.org/v1/live
                vapidPublicKey: BExampleExampleExampleExampleExampleExampleExampleExampleExampleExampleExampleExampleExa
                receiptKey: karnoffel+05a77fce+ATtqJ7zOtqQtYqOo0CpvDXNlMhV3HeJDpjrASKGLWdop
                signupCodeRequired: true
                channelTypes:
                  - webhook
                  - discord
                  - slack
                  - ntfy
                  - push
                  - email
                languages:
                  - en
                  - de
                limits:
                  bodyBytes: 16384
                  itemsPerPage: 200
                  nameLength: 40
                  labelLength: 60
                  tokensPerPlayer: 100
                  signInLinksPerPlayer: 10
                  signInLinkSeconds: 600
                  cutLength: 64
                  openTablesPerPlayer: 50
                  joinsPerPlayerAtTable: 10
                  joinsPerTable: 200
                  botsPerTable: 50
                  resumesPerHand: 50
                  eventsPerPage: 1000
                  holidayDays: 30
                  holidaysPerGame: 30
                  gamesPerPlayer: 1000
                  guestsPerTable: 20
                  invitationsPerGuest: 100
                  invitationsPerHost: 200
                  invitationsPerPair: 10
                  blocksPerPlayer: 500
                  provisionalGames: 10
                  ratingHistory: 100
                  leagueNameLength: 60
                  sideNameLength: 40
                  sidesPerLeague: 64
                  reservesPerLeague: 64
                  rulingsPerLeague: 500
                  roundsAtOnce: 8
                  leaguesPerPlayer: 50
                  leaguesPerOrganiser: 20
                  leaguesPerPage: 50
                  leagueChangesPerMinute: 120
                  largeLeagueGames: 500
                  largeLeagueReadsPerMinute: 30
                  hintsPerMinute: 30
                  planSteps: 20
                  plansPerMinute: 60
                  holidayDaysAhead: 365
                  holidayChangesPerMinute: 10
                  holidayGamesPerPage: 100
                  talkLength: 500
                  talkPerMinute: 30
                  speakersPerRequest: 50
                  blockedRemarksPerRequest: 300
                  socketIdleSeconds: 600
                  socketLifeSeconds: 7200
                  frameBytes: 32768
                  framesPerMinute: 120
                  subscriptionsPerSocket: 50
                  socketsPerPlayer: 16
                  spectatorsPerGame: 200
                  channelsPerPlayer: 10
                  channelLabelLength: 60
                  urlLength: 2048
                  deliveriesKept: 50
                  deliveriesWaiting: 500
                  testsPerMinute: 10
                  emailTestsPerPlayerPerDay: 20
                  confirmationsPerAddressPerDay: 3
                  confirmationsPerPlayerPerDay: 5
                  confirmationsPerDomainPerDay: 1000
                  confirmationLinkSeconds: 172800
                  talkMailSeconds: 600
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/rules:
    get:
      operationId: getRules
      tags:
        - info
      summary: Read the presets and the cards' titles
      security:
        - {}
        - token: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GetRulesReply"
              example:
                presets:
                  stakes:
                    rules: stakes
                    players: 4
                    target: 101
                    deal: two-up
                    trumpCourts: low
                    playOut: false
                    teams: draw
                    visibility: private
                    reveal: hand
                    turnSeconds: 259200
                    onTimeout: autoplay
                    autoLastCard: true
                    hints: false
                    cuts: open
                    holidayDays: null
                  plain:
                    rules: plain
                    players: 4
                    target: 5
                    deal: one-up
                    trumpCourts: high
                    playOut: true
                    teams: draw
                    visibility: private
                    reveal: hand
                    turnSeconds: 259200
                    onTimeout: autoplay
                    autoLastCard: true
                    hints: false
                    cuts: open
                    holidayDays: null
                targets:
                  stakes:
                    min: 1
                    max: 1001
                    step: 10
                  plain:
                    min: 1
                    max: 101
                    step: 1
                ranks:
                  - "2"
                  - "3"
                  - "4"
                  - "5"
                  - "6"
                  - "7"
                  - "8"
                  - "9"
                  - T
                  - J
                  - Q
                  - K
                suits:
                  - suit: D
                    french: Diamonds
                    german: Bells
                  - suit: H
                    french: Hearts
                    german: Hearts
                  - suit: C
                    french: Clubs
                    german: Acorns
                  - suit: S
                    french: Spades
                    german: Leaves
                titles:
                  - rank: J
                    title: Karnöffel
                    power: Beats every card
                  - rank: "7"
                    title: Devil
                    power: When led, beats all but the Karnöffel. Otherwise it cannot win
                  - rank: "6"
                    title: Pope
                    power: Beats all but the Karnöffel and a led Devil
                  - rank: "2"
                    title: Kaiser
                    power: Beats all but the Karnöffel, a led Devil and the Pope
                  - rank: "3"
                    title: Oberstecher
                    power: Beats the suit led, except its King
                    exception: When trump is led, it beats the trump King and Queen too
                  - rank: "4"
                    title: Unterstecher
                    power: Beats the suit led, except its King and Queen
                    exception: When trump is led, it beats the trump King and Queen too
                  - rank: "5"
                    title: Farbenstecher
                    power: Beats the suit led, except its King, Queen and Jack
                    exception: When trump is led, it beats the trump King and Queen too
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /v1/rules/trick:
    get:
      operationId: judgeTrick
      tags:
        - info
      summary: Ask who wins a trick, and why
      description: It is not taken as a first trick, so the Devil may lead.
      security:
        - {}
        - token: []
      parameters:
        - name: trump
          in: query
          required: true
          description: The trump suit, such as `H`.
          schema:
            type: string
        - name: cards
          in: query
          required: true
          description: "1 to 8 different cards, from the lead on: `QS,3H,KS,6H`."
          schema:
            type: string
        - name: rules
          in: query
          required: false
          description: Gives `trumpCourts` its default.
          schema:
            type: string
            enum:
              - stakes
              - plain
        - name: trumpCourts
          in: query
          required: false
          description: As the setting.
          schema:
            type: string
            enum:
              - low
              - high
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/JudgeTrickReply"
              example:
                winner: 3
                card: 6H
                reason: The 6 of Hearts is the Pope, which beats all but the Karnöffel and a led Devil.
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /openapi.yaml:
    get:
      operationId: getDescription
      tags:
        - info
      summary: Read this description
      security:
        - {}
        - token: []
      responses:
        "200":
          description: OK
          content:
            application/yaml:
              schema:
                $ref: "#/components/schemas/GetDescriptionReply"
              example: |
                openapi: 3.1.0
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /:
    get:
      operationId: getTable
      tags:
        - info
      summary: Open the web table
      security:
        - {}
        - token: []
      responses:
        "200":
          description: OK
          content:
            text/html; charset=utf-8:
              schema:
                $ref: "#/components/schemas/GetTableReply"
              example: <!doctype html>
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
  /docs:
    get:
      operationId: getDocs
      tags:
        - info
      summary: Browse this description, and try it
      security:
        - {}
        - token: []
      responses:
        "200":
          description: OK
          content:
            text/html; charset=utf-8:
              schema:
                $ref: "#/components/schemas/GetDocsReply"
              example: <!doctype html>
        "400":
          $ref: "#/components/responses/invalid-request"
        "401":
          $ref: "#/components/responses/unauthenticated"
        "413":
          $ref: "#/components/responses/too-large"
        "500":
          $ref: "#/components/responses/internal"
        "503":
          $ref: "#/components/responses/unavailable"
        default:
          $ref: "#/components/responses/gateway"
components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
  responses:
    invalid-request:
      description: "`invalid-request`: not JSON, or not the schema. `errors` names each field."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
          example:
            status: 400
            title: Bad Request
            code: invalid-request
            detail: "Correct this and send it again. players: must be 2, 4, 6 or 8."
            errors:
              - field: players
                message: must be 2, 4, 6 or 8
    unauthenticated:
      description: "`unauthenticated`: a missing or bad token, or a wrong recovery code."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    too-large:
      description: "`too-large`: the body is over 16 KiB."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    internal:
      description: "`internal`: a bug. The outcome is unknown."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    unavailable:
      description: "`unavailable`: the store is busy. The outcome is unknown. See `Retry-After`."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    gateway:
      description: On AWS, API Gateway's own 429 or 5xx, which has no `code`. Try again later.
  schemas:
    Action:
      oneOf:
        - type: object
          properties:
            type:
              type: string
              enum:
                - pass
                - accept
                - raise
                - surrender
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
          additionalProperties: false
          description: A bet, on turn.
        - type: object
          properties:
            type:
              type: string
              const: play
            card:
              description: "`JH`, `10h`, `J♥`, `♥J`, `Jack of Hearts` or `Unter of Bells`, in any letter case."
              type: string
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
            - card
          additionalProperties: false
          description: A card, on turn.
        - type: object
          properties:
            type:
              type: string
              const: cut
            cut:
              type: string
              maxLength: 64
              pattern: ^ *[!-~][ -~]*$
              description: Random text that goes into every deck of the game. Read `commitment` first.
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
            - cut
          additionalProperties: false
          description: While the table is open, once in a player's stay. A sealed cut waits for the lock.
        - type: object
          properties:
            type:
              type: string
              const: seal
            seal:
              description: SHA-256 of "<game>:<player>:<cut>", for a fresh cut of 128 random bits.
              type: string
              pattern: ^[0-9a-f]{64}$
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
            - seal
          additionalProperties: false
          description: Where `cuts` is `sealed`, once in a player's stay.
        - type: object
          properties:
            type:
              type: string
              const: leave
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
          additionalProperties: false
          description: While the table is open. If the host leaves, or it is locked, the game is aborted.
        - type: object
          properties:
            type:
              type: string
              const: remove
            player:
              type: string
              minLength: 1
              maxLength: 200
            ban:
              description: With `true`, that player cannot come back to this table.
              type: boolean
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
            - player
          additionalProperties: false
          description: While the table is open and not locked, by the host.
        - type: object
          properties:
            type:
              type: string
              enum:
                - resign
                - away
                - resume
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
          additionalProperties: false
          description: "In play: lose the game, let the service play your seat, or come back."
        - type: object
          properties:
            type:
              type: string
              const: holiday
            until:
              type: string
              format: date-time
            version:
              description: The view's version that the action was chosen on. With it, sending again is safe.
              type: integer
              minimum: 0
          required:
            - type
            - until
          additionalProperties: false
          description: "In play: hold your clock, as far as `holidayDays` allows."
    ChosenSettings:
      type: object
      properties:
        rules:
          description: "`stakes` (the default) has betting. In `plain` a hand is worth 1."
          type: string
          enum:
            - stakes
            - plain
        players:
          description: 2, 4 (the default), 6 or 8, in two teams.
          type: number
          enum:
            - 2
            - 4
            - 6
            - 8
        target:
          description: "Points to win. `stakes`: 1, 11, 21 … 1001, default 101. `plain`: 1 to 101, default 5."
          type: integer
          minimum: 1
          maximum: 1001
        deal:
          description: How many cards come face up. `stakes` defaults to `two-up`; `plain` is always `one-up`.
          type: string
          enum:
            - two-up
            - one-up
        trumpCourts:
          description: Whether the trump King and Queen rank among the trump 3 and 4 (`high`, the default in
            `plain`) or under the 5 (`low`, the default in `stakes`) when trump is led.
          type: string
          enum:
            - low
            - high
        playOut:
          description: Play all five tricks, even once a team has three. On by default only in `plain`.
          type: boolean
        teams:
          description: "`draw` (the default) draws cards for teams. With `chosen`, players pick on joining."
          type: string
          enum:
            - draw
            - chosen
        visibility:
          description: A `private` game (the default) needs its invite, and only its players can read it.
          type: string
          enum:
            - private
            - public
        reveal:
          description: "When all cards become public: after each `hand` (the default), or after the `game`."
          type: string
          enum:
            - hand
            - game
        turnSeconds:
          description: The time for one move, or null for no clock. Three days by default.
          anyOf:
            - type: integer
              minimum: 5
              maximum: 1209600
            - type: "null"
        onTimeout:
          description: Whether a late player is played for (`autoplay`, the default) or loses the game.
          type: string
          enum:
            - autoplay
            - forfeit
        autoLastCard:
          description: The service plays the fifth trick, where nobody has a choice. On by default.
          type: boolean
        hints:
          description: Whether players may ask for hints. Off by default, but one person among bots always may.
          type: boolean
        cuts:
          description: "`open` (the default), or `sealed`, where not even an operator who plays can choose the
            deals. Everyone then seals a cut, and sends it once the table is full. Older clients
            cannot join."
          type: string
          enum:
            - open
            - sealed
        holidayDays:
          description: Each player's days of holiday, 0 to 30. A holiday then stops the clock and no more. The
            default, null, allows 30, and each holiday gives the whole turn back.
          anyOf:
            - type: integer
              minimum: 0
              maximum: 30
            - type: "null"
        invited:
          description: Only these players can join. They are told, and need no invite.
          minItems: 1
          maxItems: 20
          type: array
          items:
            type: string
            minLength: 1
            maxLength: 200
        rated:
          description: The result counts towards ratings. There are then no hints, and none of the service's
            bots.
          type: boolean
      additionalProperties: false
    ClientFrame:
      oneOf:
        - type: object
          properties:
            type:
              type: string
              const: subscribe
            game:
              description: Leave it out to follow your inbox.
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 200
                - type: "null"
            token:
              description: Needed for your inbox, and for a private game.
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 200
                - type: "null"
            invite:
              description: Follows a private table while it is open.
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 200
                - type: "null"
          required:
            - type
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: unsubscribe
            game:
              description: Leave it out for your inbox.
              anyOf:
                - type: string
                  minLength: 1
                  maxLength: 200
                - type: "null"
          required:
            - type
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: ping
          required:
            - type
          additionalProperties: false
    RegisterRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        language:
          description: For notifications. By default, that of `Accept-Language`, unless it is English.
          type: string
          enum:
            - en
            - de
        signupCode:
          anyOf:
            - type: string
              minLength: 1
              maxLength: 200
            - type: "null"
        program:
          description: "`true` if a program plays, which tables and lists then show."
          type: boolean
      required:
        - name
      additionalProperties: false
    RenameRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 40
        language:
          description: For notifications.
          type: string
          enum:
            - en
            - de
      additionalProperties: false
      minProperties: 1
    SignInRequest:
      type: object
      properties:
        player:
          type: string
          minLength: 1
          maxLength: 200
        recoveryCode:
          type: string
          minLength: 1
          maxLength: 200
        label:
          description: To tell devices apart, such as `phone`.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 60
            - type: "null"
      required:
        - player
        - recoveryCode
      additionalProperties: false
    AddTokenRequest:
      type: object
      properties:
        label:
          description: To tell devices apart, such as `phone`.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 60
            - type: "null"
      additionalProperties: false
    MakeSignInLinkRequest:
      type: object
      properties:
        label:
          description: To tell devices apart, such as `phone`.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 60
            - type: "null"
      additionalProperties: false
    SignInByLinkRequest:
      type: object
      properties:
        link:
          type: string
          minLength: 1
          maxLength: 200
      required:
        - link
      additionalProperties: false
    ReplaceRecoveryCodeRequest:
      type: object
      properties:
        recoveryCode:
          type: string
          minLength: 1
          maxLength: 200
        keepUntilConfirmed:
          description: The present code goes on working until the new one is confirmed or used.
          type: boolean
      required:
        - recoveryCode
      additionalProperties: false
    ConfirmRecoveryCodeRequest:
      type: object
      properties:
        recoveryCode:
          type: string
          minLength: 1
          maxLength: 200
      required:
        - recoveryCode
      additionalProperties: false
    JoinGameRequest:
      type: object
      properties:
        invite:
          description: Needed for a private game, unless you are `invited`.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 200
            - type: "null"
        team:
          description: Only where `teams` is `chosen`.
          anyOf:
            - type: number
              enum:
                - 0
                - 1
            - type: "null"
        cut:
          anyOf:
            - type: string
              maxLength: 64
              pattern: ^ *[!-~][ -~]*$
              description: Random text that goes into every deck of the game. Read `commitment` first.
            - type: "null"
        seal:
          anyOf:
            - description: SHA-256 of "<game>:<player>:<cut>", for a fresh cut of 128 random bits.
              type: string
              pattern: ^[0-9a-f]{64}$
            - type: "null"
      additionalProperties: false
    SeatBotRequest:
      type: object
      properties:
        level:
          type: string
          enum:
            - random
            - casual
            - strong
        team:
          description: Only where `teams` is `chosen`.
          anyOf:
            - type: number
              enum:
                - 0
                - 1
            - type: "null"
      required:
        - level
      additionalProperties: false
    RematchRequest:
      type: object
      properties:
        cut:
          anyOf:
            - type: string
              maxLength: 64
              pattern: ^ *[!-~][ -~]*$
              description: Random text that goes into every deck of the game. Read `commitment` first.
            - type: "null"
        seal:
          anyOf:
            - description: SHA-256 of "<game>:<player>:<cut>", for a fresh cut of 128 random bits.
              type: string
              pattern: ^[0-9a-f]{64}$
            - type: "null"
        join:
          description: With `false`, a later caller only gets the view, to read its `commitment` and then join
            with a cut.
          type: boolean
      additionalProperties: false
    CreateLeagueRequest:
      type: object
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 60
        settings:
          description: Of every game. `teams` is always `chosen`. A `public` league can be read by anyone.
          type: object
          properties:
            rules:
              description: "`stakes` (the default) has betting. In `plain` a hand is worth 1."
              type: string
              enum:
                - stakes
                - plain
            players:
              description: 2, 4 (the default), 6 or 8, in two teams.
              type: number
              enum:
                - 2
                - 4
                - 6
                - 8
            target:
              description: "Points to win. `stakes`: 1, 11, 21 … 1001, default 101. `plain`: 1 to 101, default 5."
              type: integer
              minimum: 1
              maximum: 1001
            deal:
              description: How many cards come face up. `stakes` defaults to `two-up`; `plain` is always `one-up`.
              type: string
              enum:
                - two-up
                - one-up
            trumpCourts:
              description: Whether the trump King and Queen rank among the trump 3 and 4 (`high`, the default in
                `plain`) or under the 5 (`low`, the default in `stakes`) when trump is led.
              type: string
              enum:
                - low
                - high
            playOut:
              description: Play all five tricks, even once a team has three. On by default only in `plain`.
              type: boolean
            teams:
              description: "`draw` (the default) draws cards for teams. With `chosen`, players pick on joining."
              type: string
              enum:
                - draw
                - chosen
            visibility:
              description: A `private` game (the default) needs its invite, and only its players can read it.
              type: string
              enum:
                - private
                - public
            reveal:
              description: "When all cards become public: after each `hand` (the default), or after the `game`."
              type: string
              enum:
                - hand
                - game
            turnSeconds:
              description: The time for one move, or null for no clock. Three days by default.
              anyOf:
                - type: integer
                  minimum: 5
                  maximum: 1209600
                - type: "null"
            onTimeout:
              description: Whether a late player is played for (`autoplay`, the default) or loses the game.
              type: string
              enum:
                - autoplay
                - forfeit
            autoLastCard:
              description: The service plays the fifth trick, where nobody has a choice. On by default.
              type: boolean
            hints:
              description: Whether players may ask for hints. Off by default, but one person among bots always
                may.
              type: boolean
            cuts:
              description: "`open` (the default), or `sealed`, where not even an operator who plays can choose the
                deals. Everyone then seals a cut, and sends it once the table is full. Older clients
                cannot join."
              type: string
              enum:
                - open
                - sealed
            holidayDays:
              description: Each player's days of holiday, 0 to 30. A holiday then stops the clock and no more. The
                default, null, allows 30, and each holiday gives the whole turn back.
              anyOf:
                - type: integer
                  minimum: 0
                  maximum: 30
                - type: "null"
            rated:
              description: Whether the games count towards ratings. Not with `hints`.
              type: boolean
          additionalProperties: false
        meetings:
          default: 1
          description: How often two sides meet.
          type: number
          enum:
            - 1
            - 2
        sitDownSeconds:
          default: 604800
          description: A side that has not sat down this long after its invitation loses. A week by default.
          type: integer
          minimum: 60
          maximum: 2419200
      required:
        - name
      additionalProperties: false
    JoinLeagueRequest:
      type: object
      properties:
        invite:
          description: Needed unless you are in the league already.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 200
            - type: "null"
        side:
          description: Partners give the same name. With none you are a reserve.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 40
            - type: "null"
      additionalProperties: false
    BeginRoundRequest:
      type: object
      properties:
        round:
          type: integer
          minimum: 1
      required:
        - round
      additionalProperties: false
    MakeRulingRequest:
      oneOf:
        - type: object
          properties:
            type:
              type: string
              const: remove
            player:
              type: string
              minLength: 1
              maxLength: 200
            newInvite:
              description: "`true` also changes the league's invite, so that the old link shows nothing to
                anyone."
              type: boolean
          required:
            - type
            - player
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: replace
            player:
              type: string
              minLength: 1
              maxLength: 200
            by:
              type: string
              minLength: 1
              maxLength: 200
            newInvite:
              description: "`true` also changes the league's invite, so that the old link shows nothing to
                anyone."
              type: boolean
          required:
            - type
            - player
            - by
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: award
            round:
              type: integer
              minimum: 1
            side:
              type: string
              minLength: 1
              maxLength: 40
          required:
            - type
            - round
            - side
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: replay
            round:
              type: integer
              minimum: 1
            side:
              type: string
              minLength: 1
              maxLength: 40
          required:
            - type
            - round
            - side
          additionalProperties: false
        - type: object
          properties:
            type:
              type: string
              const: cancel
          required:
            - type
          additionalProperties: false
    PutPlanRequest:
      type: object
      properties:
        hand:
          type: integer
          minimum: 1
          description: The view's `hand.number`.
        steps:
          maxItems: 20
          type: array
          items:
            type: object
            properties:
              action:
                oneOf:
                  - type: object
                    properties:
                      type:
                        type: string
                        enum:
                          - pass
                          - accept
                          - raise
                          - surrender
                    required:
                      - type
                    additionalProperties: false
                  - type: object
                    properties:
                      type:
                        type: string
                        const: play
                      card:
                        description: "`JH`, `10h`, `J♥`, `♥J`, `Jack of Hearts` or `Unter of Bells`, in any letter case."
                        type: string
                    required:
                      - type
                      - card
                    additionalProperties: false
              if:
                description: "For a card. `takes`: an opponent is winning the trick, and this card would overtake."
                type: string
                enum:
                  - takes
                  - leading
                  - partner-winning
                  - opponent-winning
              trick:
                description: "For a card: only in this trick."
                type: integer
                minimum: 1
                maximum: 5
              round:
                description: "For a bet: only in this round."
                type: integer
                minimum: 1
                maximum: 3
              upTo:
                description: "For a bet: only if the stake or offer that it leaves is at most this."
                type: integer
                minimum: 1
            required:
              - action
            additionalProperties: false
      required:
        - hand
        - steps
      additionalProperties: false
    SetHolidayRequest:
      type: object
      properties:
        until:
          type: string
          format: date-time
      required:
        - until
      additionalProperties: false
    SayRequest:
      type: object
      properties:
        text:
          type: string
          minLength: 1
          maxLength: 500
      required:
        - text
      additionalProperties: false
    AddChannelRequest:
      type: object
      properties:
        type:
          type: string
          enum:
            - webhook
            - discord
            - slack
            - ntfy
            - push
            - email
        url:
          type: string
          minLength: 1
          maxLength: 2048
          description: "HTTPS, on a public address. For `email`, one address: bare, after `mailto:`, or as
            `Anna <anna@example.org>`."
        label:
          description: To tell it from your other channels.
          anyOf:
            - type: string
              minLength: 1
              maxLength: 60
            - type: "null"
        events:
          description: The types that you want; all by default. A test is always sent. Except on a `webhook`,
            `turn` brings `holiday` and `invited`, and `game-ended` brings `removed` and `declined`.
          anyOf:
            - minItems: 1
              type: array
              items:
                type: string
                enum:
                  - turn
                  - reminder
                  - timeout
                  - game-started
                  - game-ended
                  - talk
                  - test
            - type: "null"
        keys:
          description: "For `push`: the keys of the browser's subscription."
          anyOf:
            - type: object
              properties:
                p256dh:
                  type: string
                  minLength: 1
                  maxLength: 200
                auth:
                  type: string
                  minLength: 1
                  maxLength: 200
              required:
                - p256dh
                - auth
              additionalProperties: false
            - type: "null"
      required:
        - type
        - url
      additionalProperties: false
    Me:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        name:
          type: string
        program:
          type: boolean
          description: Whether you registered as a program. It never changes.
        language:
          anyOf:
            - type: string
              x-extensible-enum:
                - en
                - de
              description: One of `en`, `de`.
            - type: "null"
          description: Of your notifications, which are in English while it is null. Replies follow
            `Accept-Language`.
      required:
        - id
        - name
        - program
        - language
    NewToken:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        token:
          type: string
          description: "Shown only here. Send it as `Authorization: Bearer <token>`."
      required:
        - id
        - token
    View:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        version:
          type: integer
          description: The `seq` of the last event.
        head:
          description: The last event's hash. Keep it, and any rewriting up to it will show.
          $ref: "#/components/schemas/Hash"
        status:
          type: string
          x-extensible-enum:
            - open
            - playing
            - finished
            - aborted
          description: One of `open`, `playing`, `finished`, `aborted`.
        host:
          type: string
          description: Opaque, and safe in a URL.
        settings:
          $ref: "#/components/schemas/Settings"
        rated:
          type: boolean
        invited:
          anyOf:
            - type: array
              items:
                type: string
                description: Opaque, and safe in a URL.
            - type: "null"
          description: Only these may join the host. Null if anyone may.
        rematchOf:
          anyOf:
            - type: string
              description: Opaque, and safe in a URL.
            - type: "null"
          description: The game that this one plays again.
        league:
          anyOf:
            - type: string
              description: Opaque, and safe in a URL.
            - type: "null"
          description: The league whose fixture this is.
        commitment:
          description: The hash of seed 0. It fixes every seed before anyone cuts.
          $ref: "#/components/schemas/Hash"
        invite:
          description: Shown to the players of an open private game.
          type:
            - string
            - "null"
        players:
          type: array
          items:
            $ref: "#/components/schemas/Player"
          description: In joining order.
        you:
          anyOf:
            - type: object
              properties:
                id:
                  type: string
                  description: Opaque, and safe in a URL.
                seat:
                  anyOf:
                    - type: integer
                      minimum: 0
                      description: From 0. Team 0 has the even seats.
                    - type: "null"
                cards:
                  type: array
                  items:
                    $ref: "#/components/schemas/Card"
                cardInfo:
                  type: array
                  items:
                    type: object
                    properties:
                      card:
                        $ref: "#/components/schemas/Card"
                      title:
                        type:
                          - string
                          - "null"
                      power:
                        type: string
                      exception:
                        description: Where `power` does not hold under this game's settings.
                        type: string
                    required:
                      - card
                      - title
                      - power
                  description: What each of your cards can do under this trump.
              required:
                - id
                - seat
                - cards
                - cardInfo
            - type: "null"
          description: Null for a spectator.
        score:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: integer
          description: By team.
        winner:
          anyOf:
            - type: integer
              minimum: 0
              maximum: 1
            - type: "null"
        ended:
          anyOf:
            - type: object
              properties:
                reason:
                  type: string
                  x-extensible-enum:
                    - target
                    - resigned
                    - timeout
                    - aborted
                    - expired
                    - abandoned
                  description: One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
                seat:
                  anyOf:
                    - type: integer
                      minimum: 0
                      description: From 0. Team 0 has the even seats.
                    - type: "null"
              required:
                - reason
                - seat
            - type: "null"
        closedByOperator:
          type: boolean
          description: The operator ended it, as `aborted` or `abandoned`. The log cannot show this.
        sealing:
          anyOf:
            - type: object
              properties:
                waitingFor:
                  type: array
                  items:
                    type: string
                    description: Opaque, and safe in a URL.
                  description: In joining order.
                deadline:
                  anyOf:
                    - $ref: "#/components/schemas/Time"
                    - type: "null"
                  description: Null until the table is full.
                graceUntil:
                  anyOf:
                    - $ref: "#/components/schemas/Time"
                    - type: "null"
                  description: "Set if the deadline passed while the service was down: the timeout waits until then."
              required:
                - waitingFor
                - deadline
                - graceUntil
            - type: "null"
          description: "Where `cuts` is `sealed`, until the lock: who has not sealed."
        cutting:
          anyOf:
            - type: object
              properties:
                waitingFor:
                  type: array
                  items:
                    type: string
                    description: Opaque, and safe in a URL.
                  description: In joining order.
                deadline:
                  $ref: "#/components/schemas/Time"
                graceUntil:
                  anyOf:
                    - $ref: "#/components/schemas/Time"
                    - type: "null"
                  description: "Set if the deadline passed while the service was down: the timeout waits until then."
              required:
                - waitingFor
                - deadline
                - graceUntil
            - type: "null"
          description: "From the lock until the draw: who has not sent their cut."
        abort:
          anyOf:
            - type: object
              properties:
                cause:
                  type: string
                  description: A seal or a cut did not come in time, or someone left the locked table. One of
                    `no-seal`, `no-cut`, `left`.
                  x-extensible-enum:
                    - no-seal
                    - no-cut
                    - left
                missing:
                  type: array
                  items:
                    type: string
                    description: Opaque, and safe in a URL.
                  description: Whose had not come. The operator can also cause this.
              required:
                - cause
                - missing
            - type: "null"
          description: Why a full table with sealed cuts was aborted.
        hand:
          anyOf:
            - $ref: "#/components/schemas/Hand"
            - type: "null"
          description: Null unless playing.
        lastHand:
          anyOf:
            - type: object
              properties:
                number:
                  type: integer
                team:
                  type: integer
                  minimum: 0
                  maximum: 1
                points:
                  type: integer
                reason:
                  type: string
                  x-extensible-enum:
                    - tricks
                    - surrender
                  description: One of `tricks`, `surrender`.
                lastTrick:
                  anyOf:
                    - $ref: "#/components/schemas/WonTrick"
                    - type: "null"
              required:
                - number
                - team
                - points
                - reason
                - lastTrick
            - type: "null"
        turn:
          anyOf:
            - type: object
              properties:
                seat:
                  type: integer
                  minimum: 0
                  description: From 0. Team 0 has the even seats.
                deadline:
                  anyOf:
                    - $ref: "#/components/schemas/Time"
                    - type: "null"
                graceUntil:
                  anyOf:
                    - $ref: "#/components/schemas/Time"
                    - type: "null"
                  description: "Set if the deadline passed while the service was down: the timeout waits until then."
              required:
                - seat
                - deadline
                - graceUntil
            - type: "null"
        legalActions:
          type: array
          items:
            $ref: "#/components/schemas/Move"
          description: Your bets or plays. Empty off turn.
      required:
        - id
        - version
        - head
        - status
        - host
        - settings
        - rated
        - invited
        - rematchOf
        - league
        - commitment
        - invite
        - players
        - you
        - score
        - winner
        - ended
        - closedByOperator
        - sealing
        - cutting
        - abort
        - hand
        - lastHand
        - turn
        - legalActions
      description: A game as one viewer may see it.
    Settings:
      type: object
      properties:
        rules:
          type: string
          x-extensible-enum:
            - stakes
            - plain
          description: One of `stakes`, `plain`.
        players:
          type: integer
        target:
          type: integer
        deal:
          type: string
          x-extensible-enum:
            - two-up
            - one-up
          description: One of `two-up`, `one-up`.
        trumpCourts:
          type: string
          x-extensible-enum:
            - low
            - high
          description: One of `low`, `high`.
        playOut:
          type: boolean
        teams:
          type: string
          x-extensible-enum:
            - draw
            - chosen
          description: One of `draw`, `chosen`.
        visibility:
          type: string
          x-extensible-enum:
            - private
            - public
          description: One of `private`, `public`.
        reveal:
          type: string
          x-extensible-enum:
            - hand
            - game
          description: One of `hand`, `game`.
        turnSeconds:
          type:
            - integer
            - "null"
        onTimeout:
          type: string
          x-extensible-enum:
            - autoplay
            - forfeit
          description: One of `autoplay`, `forfeit`.
        autoLastCard:
          type: boolean
        hints:
          type: boolean
        cuts:
          type: string
          x-extensible-enum:
            - open
            - sealed
          description: One of `open`, `sealed`.
        holidayDays:
          type:
            - integer
            - "null"
      required:
        - rules
        - players
        - target
        - deal
        - trumpCourts
        - playOut
        - teams
        - visibility
        - reveal
        - turnSeconds
        - onTimeout
        - autoLastCard
        - hints
        - cuts
        - holidayDays
      description: Every setting, resolved. `ChosenSettings` says what each means.
    Player:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        name:
          description: Null once the player is deleted.
          type:
            - string
            - "null"
        seat:
          anyOf:
            - type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
            - type: "null"
          description: Null until the draw.
        team:
          anyOf:
            - type: integer
              minimum: 0
              maximum: 1
            - type: "null"
        bot:
          anyOf:
            - type: string
              x-extensible-enum:
                - random
                - casual
                - strong
              description: One of `random`, `casual`, `strong`.
            - type: "null"
        program:
          type: boolean
          description: Registered as a program. The service's own bots have `bot` instead.
        away:
          type: boolean
        holidayUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - name
        - seat
        - team
        - bot
        - program
        - away
        - holidayUntil
    Hand:
      type: object
      properties:
        number:
          type: integer
        dealer:
          type: integer
          minimum: 0
          description: From 0. Team 0 has the even seats.
        trump:
          type: string
          x-extensible-enum:
            - D
            - H
            - C
            - S
          description: One of `D`, `H`, `C`, `S`.
        phase:
          type: string
          x-extensible-enum:
            - betting
            - tricks
          description: One of `betting`, `tricks`.
        round:
          description: The betting round, from 1.
          type:
            - integer
            - "null"
        stake:
          type: integer
        offer:
          description: The raised stake that waits for an answer.
          type:
            - integer
            - "null"
        faceUp:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/Card"
          description: "By seat: cards dealt face up and still held."
        cardCounts:
          type: array
          items:
            type: integer
          description: "By seat: how many cards are still held."
        trick:
          type: array
          items:
            $ref: "#/components/schemas/Play"
          description: The trick in progress, from its lead.
        tricksWon:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: integer
          description: By team.
        lastTrick:
          anyOf:
            - $ref: "#/components/schemas/WonTrick"
            - type: "null"
      required:
        - number
        - dealer
        - trump
        - phase
        - round
        - stake
        - offer
        - faceUp
        - cardCounts
        - trick
        - tricksWon
        - lastTrick
    WonTrick:
      type: object
      properties:
        cards:
          type: array
          items:
            $ref: "#/components/schemas/Play"
        winner:
          type: integer
          minimum: 0
          description: From 0. Team 0 has the even seats.
        reason:
          type: string
          description: Why it was won, in words.
      required:
        - cards
        - winner
        - reason
    Event:
      anyOf:
        - $ref: "#/components/schemas/GameCreated"
        - $ref: "#/components/schemas/PlayerJoined"
        - $ref: "#/components/schemas/PlayerLeft"
        - $ref: "#/components/schemas/CutSealed"
        - $ref: "#/components/schemas/TableLocked"
        - $ref: "#/components/schemas/DeckCut"
        - $ref: "#/components/schemas/SeatsDrawn"
        - $ref: "#/components/schemas/HandStarted"
        - $ref: "#/components/schemas/CardsDealt"
        - $ref: "#/components/schemas/TrumpChosen"
        - $ref: "#/components/schemas/BetMade"
        - $ref: "#/components/schemas/CardPlayed"
        - $ref: "#/components/schemas/TrickWon"
        - $ref: "#/components/schemas/HandEnded"
        - $ref: "#/components/schemas/SeatAway"
        - $ref: "#/components/schemas/SeatResumed"
        - $ref: "#/components/schemas/HolidayTaken"
        - $ref: "#/components/schemas/SeedRevealed"
        - $ref: "#/components/schemas/GameEnded"
        - $ref: "#/components/schemas/UnknownEvent"
      description: "`hash` is SHA-256 of the previous hash, then RFC 8785 JSON of `{seq, type, at, data}`."
    GameCreated:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: GameCreated
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            host:
              type: string
              description: Opaque, and safe in a URL.
            settings:
              type: object
              properties:
                rules:
                  type: string
                  x-extensible-enum:
                    - stakes
                    - plain
                  description: One of `stakes`, `plain`.
                players:
                  type: integer
                target:
                  type: integer
                deal:
                  type: string
                  x-extensible-enum:
                    - two-up
                    - one-up
                  description: One of `two-up`, `one-up`.
                trumpCourts:
                  type: string
                  x-extensible-enum:
                    - low
                    - high
                  description: One of `low`, `high`.
                playOut:
                  type: boolean
                teams:
                  type: string
                  x-extensible-enum:
                    - draw
                    - chosen
                  description: One of `draw`, `chosen`.
                visibility:
                  type: string
                  x-extensible-enum:
                    - private
                    - public
                  description: One of `private`, `public`.
                reveal:
                  type: string
                  x-extensible-enum:
                    - hand
                    - game
                  description: One of `hand`, `game`.
                turnSeconds:
                  type:
                    - integer
                    - "null"
                onTimeout:
                  type: string
                  x-extensible-enum:
                    - autoplay
                    - forfeit
                  description: One of `autoplay`, `forfeit`.
                autoLastCard:
                  type: boolean
                hints:
                  type: boolean
                cuts:
                  type: string
                  x-extensible-enum:
                    - open
                    - sealed
                  description: One of `open`, `sealed`.
                holidayDays:
                  type:
                    - integer
                    - "null"
              required:
                - rules
                - players
                - target
                - deal
                - trumpCourts
                - playOut
                - teams
                - visibility
                - reveal
                - turnSeconds
                - onTimeout
                - autoLastCard
                - hints
              description: As stored. Format 1 leaves out `cuts`, and a `holidayDays` of null.
            commitment:
              $ref: "#/components/schemas/Hash"
            format:
              type: integer
          required:
            - game
            - host
            - settings
            - commitment
            - format
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    PlayerJoined:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: PlayerJoined
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            player:
              type: string
              description: Opaque, and safe in a URL.
            team:
              anyOf:
                - type: integer
                  minimum: 0
                  maximum: 1
                - type: "null"
            bot:
              anyOf:
                - type: string
                  x-extensible-enum:
                    - random
                    - casual
                    - strong
                  description: One of `random`, `casual`, `strong`.
                - type: "null"
          required:
            - player
            - team
            - bot
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    PlayerLeft:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: PlayerLeft
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            player:
              type: string
              description: Opaque, and safe in a URL.
          required:
            - player
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    CutSealed:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: CutSealed
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            player:
              type: string
              description: Opaque, and safe in a URL.
            seal:
              $ref: "#/components/schemas/Hash"
          required:
            - player
            - seal
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    TableLocked:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: TableLocked
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties: {}
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    DeckCut:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: DeckCut
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            player:
              type: string
              description: Opaque, and safe in a URL.
            cut:
              type: string
          required:
            - player
            - cut
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    SeatsDrawn:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: SeatsDrawn
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            seed:
              $ref: "#/components/schemas/Hash"
            draws:
              type: array
              items:
                type: object
                properties:
                  player:
                    type: string
                    description: Opaque, and safe in a URL.
                  card:
                    $ref: "#/components/schemas/Card"
                required:
                  - player
                  - card
            seats:
              type: array
              items:
                type: string
                description: Opaque, and safe in a URL.
            dealer:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
          required:
            - seed
            - draws
            - seats
            - dealer
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    HandStarted:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: HandStarted
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            hand:
              type: integer
            dealer:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
          required:
            - hand
            - dealer
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    CardsDealt:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: CardsDealt
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            deals:
              type: array
              items:
                type: object
                properties:
                  seat:
                    type: integer
                    minimum: 0
                    description: From 0. Team 0 has the even seats.
                  up:
                    type: array
                    items:
                      $ref: "#/components/schemas/Card"
                  down:
                    type: integer
                required:
                  - seat
                  - up
                  - down
          required:
            - deals
        hash:
          $ref: "#/components/schemas/Hash"
        private:
          description: The face-down cards dealt to you.
          type: object
          properties:
            cards:
              type: array
              items:
                $ref: "#/components/schemas/Card"
          required:
            - cards
      required:
        - seq
        - type
        - at
        - data
        - hash
    TrumpChosen:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: TrumpChosen
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            suit:
              type: string
              x-extensible-enum:
                - D
                - H
                - C
                - S
              description: One of `D`, `H`, `C`, `S`.
            seat:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
            card:
              $ref: "#/components/schemas/Card"
          required:
            - suit
            - seat
            - card
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    BetMade:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: BetMade
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
            bet:
              type: string
              x-extensible-enum:
                - pass
                - accept
                - raise
                - surrender
              description: One of `pass`, `accept`, `raise`, `surrender`.
            stake:
              type: integer
            offer:
              type:
                - integer
                - "null"
            auto:
              description: Only on a move that the service chose.
              type: string
              x-extensible-enum:
                - timeout
                - away
                - last-card
          required:
            - seat
            - bet
            - stake
            - offer
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    CardPlayed:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: CardPlayed
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
            card:
              $ref: "#/components/schemas/Card"
            auto:
              description: Only on a move that the service chose.
              type: string
              x-extensible-enum:
                - timeout
                - away
                - last-card
          required:
            - seat
            - card
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    TrickWon:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: TrickWon
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
            card:
              $ref: "#/components/schemas/Card"
          required:
            - seat
            - card
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    HandEnded:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: HandEnded
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            hand:
              type: integer
            team:
              type: integer
              minimum: 0
              maximum: 1
            points:
              type: integer
            reason:
              type: string
              x-extensible-enum:
                - tricks
                - surrender
              description: One of `tricks`, `surrender`.
            score:
              minItems: 2
              maxItems: 2
              type: array
              items:
                type: integer
              description: By team.
          required:
            - hand
            - team
            - points
            - reason
            - score
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    SeatAway:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: SeatAway
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
          required:
            - seat
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    SeatResumed:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: SeatResumed
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
          required:
            - seat
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    HolidayTaken:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: HolidayTaken
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            seat:
              type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
            until:
              $ref: "#/components/schemas/Time"
          required:
            - seat
            - until
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    SeedRevealed:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: SeedRevealed
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            hand:
              type: integer
            seed:
              $ref: "#/components/schemas/Hash"
          required:
            - hand
            - seed
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    GameEnded:
      type: object
      properties:
        seq:
          type: integer
        type:
          type: string
          const: GameEnded
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            winner:
              anyOf:
                - type: integer
                  minimum: 0
                  maximum: 1
                - type: "null"
            reason:
              type: string
              x-extensible-enum:
                - target
                - resigned
                - timeout
                - aborted
                - expired
                - abandoned
              description: One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
            score:
              minItems: 2
              maxItems: 2
              type: array
              items:
                type: integer
              description: By team.
            seat:
              anyOf:
                - type: integer
                  minimum: 0
                  description: From 0. Team 0 has the even seats.
                - type: "null"
            cause:
              type: string
              description: A seal or a cut did not come in time, or someone left the locked table. One of
                `no-seal`, `no-cut`, `left`.
              x-extensible-enum:
                - no-seal
                - no-cut
                - left
            missing:
              type: array
              items:
                type: string
                description: Opaque, and safe in a URL.
              description: Whose had not come. The operator can also cause this.
          required:
            - winner
            - reason
            - score
            - seat
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
    InboxGame:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        version:
          type: integer
          description: The `seq` of the last event.
        status:
          type: string
          x-extensible-enum:
            - open
            - playing
            - finished
            - aborted
          description: One of `open`, `playing`, `finished`, `aborted`.
        host:
          type: string
          description: Opaque, and safe in a URL.
        settings:
          $ref: "#/components/schemas/Settings"
        rated:
          type: boolean
        league:
          anyOf:
            - type: string
              description: Opaque, and safe in a URL.
            - type: "null"
          description: The league whose fixture this is.
        score:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: integer
          description: By team.
        winner:
          anyOf:
            - type: integer
              minimum: 0
              maximum: 1
            - type: "null"
        ended:
          anyOf:
            - type: object
              properties:
                reason:
                  type: string
                  x-extensible-enum:
                    - target
                    - resigned
                    - timeout
                    - aborted
                    - expired
                    - abandoned
                  description: One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
                seat:
                  anyOf:
                    - type: integer
                      minimum: 0
                      description: From 0. Team 0 has the even seats.
                    - type: "null"
              required:
                - reason
                - seat
            - type: "null"
        closedByOperator:
          type: boolean
          description: The operator ended it, as `aborted` or `abandoned`. The log cannot show this.
        abort:
          anyOf:
            - type: object
              properties:
                cause:
                  type: string
                  description: A seal or a cut did not come in time, or someone left the locked table. One of
                    `no-seal`, `no-cut`, `left`.
                  x-extensible-enum:
                    - no-seal
                    - no-cut
                    - left
                missing:
                  type: array
                  items:
                    type: string
                    description: Opaque, and safe in a URL.
                  description: Whose had not come. The operator can also cause this.
              required:
                - cause
                - missing
            - type: "null"
          description: Why a full table with sealed cuts was aborted.
        players:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Opaque, and safe in a URL.
              name:
                description: Null once the player is deleted.
                type:
                  - string
                  - "null"
              seat:
                anyOf:
                  - type: integer
                    minimum: 0
                    description: From 0. Team 0 has the even seats.
                  - type: "null"
                description: Null until the draw.
              team:
                anyOf:
                  - type: integer
                    minimum: 0
                    maximum: 1
                  - type: "null"
              bot:
                anyOf:
                  - type: string
                    x-extensible-enum:
                      - random
                      - casual
                      - strong
                    description: One of `random`, `casual`, `strong`.
                  - type: "null"
              program:
                type: boolean
                description: Registered as a program. The service's own bots have `bot` instead.
              away:
                type: boolean
            required:
              - id
              - name
              - seat
              - team
              - bot
              - program
              - away
        hostName:
          description: A host who has called the table off is not among `players`.
          type:
            - string
            - "null"
        yourTurn:
          type: boolean
          description: The move is yours, or your seal or cut is `awaited`.
        awaited:
          anyOf:
            - type: object
              properties:
                what:
                  type: string
                  x-extensible-enum:
                    - seal
                    - cut
                  description: One of `seal`, `cut`.
                from:
                  type: array
                  items:
                    type: string
                    description: Opaque, and safe in a URL.
                  description: In joining order.
              required:
                - what
                - from
            - type: "null"
          description: What a full table with sealed cuts still lacks. Its status is `open`.
        away:
          type: boolean
          description: The game is in play, and the service moves for you.
        turnSeat:
          anyOf:
            - type: integer
              minimum: 0
              description: From 0. Team 0 has the even seats.
            - type: "null"
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Of the present turn, whoever has it, or of what is `awaited`.
        graceUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: "Set if the deadline passed while the service was down: the timeout waits until then."
        updatedAt:
          description: When its last event happened.
          $ref: "#/components/schemas/Time"
      required:
        - id
        - version
        - status
        - host
        - settings
        - rated
        - league
        - score
        - winner
        - ended
        - closedByOperator
        - abort
        - players
        - hostName
        - yourTurn
        - awaited
        - away
        - turnSeat
        - deadline
        - graceUntil
        - updatedAt
      description: One of your games.
    OpenTable:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        version:
          type: integer
        status:
          type: string
          x-extensible-enum:
            - open
            - playing
            - finished
            - aborted
          description: One of `open`, `playing`, `finished`, `aborted`.
        host:
          type: string
          description: Opaque, and safe in a URL.
        settings:
          $ref: "#/components/schemas/Settings"
        players:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Opaque, and safe in a URL.
              name:
                description: Null once the player is deleted.
                type:
                  - string
                  - "null"
              team:
                anyOf:
                  - type: integer
                    minimum: 0
                    maximum: 1
                  - type: "null"
              bot:
                anyOf:
                  - type: string
                    x-extensible-enum:
                      - random
                      - casual
                      - strong
                    description: One of `random`, `casual`, `strong`.
                  - type: "null"
              program:
                type: boolean
                description: Registered as a program. The service's own bots have `bot` instead.
            required:
              - id
              - name
              - team
              - bot
              - program
        freePlaces:
          type: integer
        rated:
          type: boolean
        score:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: integer
          description: By team.
        winner:
          anyOf:
            - type: integer
              minimum: 0
              maximum: 1
            - type: "null"
        createdAt:
          $ref: "#/components/schemas/Time"
        endedAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
      required:
        - id
        - version
        - status
        - host
        - settings
        - players
        - freePlaces
        - rated
        - score
        - winner
        - createdAt
        - endedAt
      description: "A public game: one with a free place, in play, or finished."
    Invitation:
      type: object
      properties:
        game:
          type: string
          description: Opaque, and safe in a URL.
        from:
          anyOf:
            - type: object
              properties:
                id:
                  type: string
                  description: Opaque, and safe in a URL.
                name:
                  description: Null once the player is deleted.
                  type:
                    - string
                    - "null"
              required:
                - id
                - name
            - type: "null"
          description: The host. Null for a fixture.
        league:
          anyOf:
            - type: object
              properties:
                id:
                  type: string
                  description: Opaque, and safe in a URL.
                name:
                  type: string
              required:
                - id
                - name
            - type: "null"
        settings:
          $ref: "#/components/schemas/Settings"
        rated:
          type: boolean
        rematchOf:
          anyOf:
            - type: string
              description: Opaque, and safe in a URL.
            - type: "null"
        createdAt:
          $ref: "#/components/schemas/Time"
        expiresAt:
          $ref: "#/components/schemas/Time"
      required:
        - game
        - from
        - league
        - settings
        - rated
        - rematchOf
        - createdAt
        - expiresAt
      description: Join its game to accept. A fixture's game is not found until one of its players has.
    Guest:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        name:
          description: Null once the player is deleted.
          type:
            - string
            - "null"
        status:
          type: string
          x-extensible-enum:
            - seated
            - invited
            - declined
          description: One of `seated`, `invited`, `declined`.
      required:
        - id
        - name
        - status
    Block:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        name:
          type: string
        createdAt:
          description: When you blocked them.
          $ref: "#/components/schemas/Time"
      required:
        - id
        - name
        - createdAt
      description: A player whom you have blocked.
    Profile:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        name:
          type: string
        program:
          type: boolean
          description: Whether they registered as a program.
        rating:
          anyOf:
            - $ref: "#/components/schemas/Rating"
            - type: "null"
          description: Null before their first rated game.
        record:
          type: object
          properties:
            won:
              type: integer
            lost:
              type: integer
          required:
            - won
            - lost
          description: Over rated games.
        history:
          type: array
          items:
            type: object
            properties:
              at:
                $ref: "#/components/schemas/Time"
              value:
                type: integer
            required:
              - at
              - value
          description: The rating after each of their latest 100 rated games, oldest first.
      required:
        - id
        - name
        - program
        - rating
        - record
        - history
    Rating:
      type: object
      properties:
        value:
          type: integer
          description: "A cautious estimate, which starts from 1000: `1000 + 20 × (mu − 3 × sigma)` in
            openskill's terms."
        games:
          type: integer
          description: The rated games that it rests on.
        provisional:
          type: boolean
          description: True with fewer than 10 games.
      required:
        - value
        - games
        - provisional
    League:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        name:
          type: string
        status:
          type: string
          x-extensible-enum:
            - open
            - playing
            - finished
            - cancelled
          description: One of `open`, `playing`, `finished`, `cancelled`.
        organiser:
          type: object
          properties:
            id:
              type: string
              description: Opaque, and safe in a URL.
            name:
              description: Null once the player is deleted.
              type:
                - string
                - "null"
          required:
            - id
            - name
        invite:
          description: Null unless you organise the league or are in it.
          type:
            - string
            - "null"
        settings:
          $ref: "#/components/schemas/Settings"
        rated:
          type: boolean
        meetings:
          type: integer
        sitDownSeconds:
          type: integer
        createdAt:
          $ref: "#/components/schemas/Time"
        sides:
          type: array
          items:
            type: object
            properties:
              name:
                type: string
                description: A side's name.
              players:
                type: array
                items:
                  type: string
                  description: Opaque, and safe in a URL.
            required:
              - name
              - players
        reserves:
          type: array
          items:
            type: string
            description: Opaque, and safe in a URL.
          description: Those who may replace a player.
        names:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            description: Null once the player is deleted.
            type:
              - string
              - "null"
          description: By player id.
        rounds:
          type: array
          items:
            type: object
            properties:
              number:
                type: integer
              begunAt:
                anyOf:
                  - $ref: "#/components/schemas/Time"
                  - type: "null"
              bye:
                anyOf:
                  - type: string
                    description: A side's name.
                  - type: "null"
                description: The side that rests, if there is an odd number.
              games:
                type: array
                items:
                  $ref: "#/components/schemas/Fixture"
            required:
              - number
              - begunAt
              - bye
              - games
          description: The whole schedule, once the league has started.
        standings:
          type: array
          items:
            $ref: "#/components/schemas/Standing"
          description: Best first.
        rulings:
          type: array
          items:
            $ref: "#/components/schemas/Ruling"
          description: Oldest first.
      required:
        - id
        - name
        - status
        - organiser
        - invite
        - settings
        - rated
        - meetings
        - sitDownSeconds
        - createdAt
        - sides
        - reserves
        - names
        - rounds
        - standings
        - rulings
    Fixture:
      type: object
      properties:
        game:
          anyOf:
            - type: string
              description: Opaque, and safe in a URL.
            - type: "null"
          description: Null until its round begins and its players can sit down. A replay has a new one.
        opened:
          type: boolean
          description: Whether anyone has sat down. Until then the game is 404.
        sides:
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: string
            description: A side's name.
        status:
          type: string
          description: "`waiting`: for its players. `needs-ruling`: its game was aborted. One of `scheduled`,
            `waiting`, `playing`, `finished`, `needs-ruling`."
          x-extensible-enum:
            - scheduled
            - waiting
            - playing
            - finished
            - needs-ruling
        deadline:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: For sitting down. Null unless it is `waiting`.
        result:
          anyOf:
            - type: object
              properties:
                winner:
                  anyOf:
                    - type: string
                      description: A side's name.
                    - type: "null"
                  description: Null if both sides lost.
                score:
                  minItems: 2
                  maxItems: 2
                  type: array
                  items:
                    type: integer
                  description: In the order of `sides`. 0 to 0 unless its winner won it at the table.
                by:
                  type: string
                  x-extensible-enum:
                    - play
                    - no-show
                    - award
                  description: One of `play`, `no-show`, `award`.
              required:
                - winner
                - score
                - by
            - type: "null"
      required:
        - game
        - opened
        - sides
        - status
        - deadline
        - result
      description: One meeting of two sides.
    Standing:
      type: object
      properties:
        rank:
          type: integer
          description: From 1. Sides that no tie-break parts share one.
        side:
          type: string
          description: A side's name.
        played:
          type: integer
        won:
          type: integer
        lost:
          type: integer
        pointsFor:
          type: integer
        pointsAgainst:
          type: integer
      required:
        - rank
        - side
        - played
        - won
        - lost
        - pointsFor
        - pointsAgainst
      description: Sides rank by wins, then by wins against the sides with as many, then by `pointsFor`
        less `pointsAgainst`, then by `pointsFor`.
    Ruling:
      type: object
      properties:
        type:
          type: string
          x-extensible-enum:
            - remove
            - replace
            - award
            - replay
            - cancel
            - no-show
          description: One of `remove`, `replace`, `award`, `replay`, `cancel`, `no-show`.
        at:
          $ref: "#/components/schemas/Time"
        round:
          type: integer
        side:
          description: The winner of an `award`, and the absent side of a `no-show`.
          type: string
        player:
          description: Who was removed or replaced.
          type: string
        by:
          description: Who took their place.
          type: string
      required:
        - type
        - at
      description: A decision that is in no game's log.
    HandAudit:
      type: object
      properties:
        hand:
          type: integer
        dealer:
          type: integer
          minimum: 0
          description: From 0. Team 0 has the even seats.
        trump:
          type: string
          x-extensible-enum:
            - D
            - H
            - C
            - S
          description: One of `D`, `H`, `C`, `S`.
        seed:
          $ref: "#/components/schemas/Hash"
        deck:
          type: array
          items:
            $ref: "#/components/schemas/Card"
          description: All 48, from the top.
        dealt:
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/Card"
          description: By seat, in the order received.
        bets:
          type: array
          items:
            type: object
            properties:
              round:
                type: integer
              seat:
                type: integer
                minimum: 0
                description: From 0. Team 0 has the even seats.
              bet:
                type: string
                x-extensible-enum:
                  - pass
                  - accept
                  - raise
                  - surrender
                description: One of `pass`, `accept`, `raise`, `surrender`.
              stake:
                type: integer
              offer:
                type:
                  - integer
                  - "null"
            required:
              - round
              - seat
              - bet
              - stake
              - offer
        tricks:
          type: array
          items:
            $ref: "#/components/schemas/WonTrick"
        unfinishedTrick:
          type: array
          items:
            $ref: "#/components/schemas/Play"
          description: Cards played to a trick that the game's end cut short.
        autoplayed:
          type: array
          items:
            type: object
            properties:
              seq:
                type: integer
              seat:
                type: integer
                minimum: 0
                description: From 0. Team 0 has the even seats.
              auto:
                type: string
                x-extensible-enum:
                  - timeout
                  - away
                  - last-card
                description: One of `timeout`, `away`, `last-card`.
            required:
              - seq
              - seat
              - auto
          description: The events that are moves made for a late or absent player.
        result:
          anyOf:
            - type: object
              properties:
                hand:
                  type: integer
                team:
                  type: integer
                  minimum: 0
                  maximum: 1
                points:
                  type: integer
                reason:
                  type: string
                  x-extensible-enum:
                    - tricks
                    - surrender
                  description: One of `tricks`, `surrender`.
                score:
                  minItems: 2
                  maxItems: 2
                  type: array
                  items:
                    type: integer
                  description: By team.
              required:
                - hand
                - team
                - points
                - reason
                - score
            - type: "null"
          description: Null for a hand that was cut short.
        verified:
          type: boolean
          description: Whether this hand's events hold when it is played again from its committed seed.
      required:
        - hand
        - dealer
        - trump
        - seed
        - deck
        - dealt
        - bets
        - tricks
        - unfinishedTrick
        - autoplayed
        - result
        - verified
    Plan:
      type: object
      properties:
        hand:
          description: The present hand. Null unless the game is in play.
          type:
            - integer
            - "null"
        steps:
          type: array
          items:
            $ref: "#/components/schemas/PlanStep"
          description: As they were put. Empty if you have no plan for this hand.
        played:
          type: array
          items:
            type: object
            properties:
              seq:
                type: integer
                description: Of the move's event.
              action:
                $ref: "#/components/schemas/Move"
            required:
              - seq
              - action
          description: The moves made for you in the last hand that you planned for, oldest first.
      required:
        - hand
        - steps
        - played
    PlanStep:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/Move"
        if:
          type: string
          x-extensible-enum:
            - takes
            - leading
            - partner-winning
            - opponent-winning
          description: One of `takes`, `leading`, `partner-winning`, `opponent-winning`.
        trick:
          type: integer
        round:
          type: integer
        upTo:
          type: integer
      required:
        - action
    Holiday:
      type: object
      properties:
        until:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: Null if you are not on holiday. `games` is then empty.
        games:
          type: array
          items:
            $ref: "#/components/schemas/HolidayGame"
          description: A page may be short, or empty, and still have a `next`.
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - until
        - games
        - next
    HolidayGame:
      type: object
      properties:
        game:
          type: string
          description: Opaque, and safe in a URL.
        until:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: When your holiday in this game ends. Null if none is running.
        reason:
          anyOf:
            - type: string
              x-extensible-enum:
                - pending
                - no-days-left
                - no-holidays-left
                - away
                - came-back
                - own-holiday
                - holidays-off
              description: One of `pending`, `no-days-left`, `no-holidays-left`, `away`, `came-back`,
                `own-holiday`, `holidays-off`.
            - type: "null"
          description: "Null if the game grants it all. `pending`: it will be asked in a moment.
            `no-days-left` and `no-holidays-left`: its allowance goes no further, or cannot shorten
            it. `away`: the service plays for you. `came-back`: you resumed there meanwhile.
            `own-holiday`: you have since taken a shorter one there. `holidays-off`: its
            `holidayDays` is 0, so your clock runs on."
        players:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Opaque, and safe in a URL.
              name:
                description: Null once the player is deleted.
                type:
                  - string
                  - "null"
              bot:
                anyOf:
                  - type: string
                    x-extensible-enum:
                      - random
                      - casual
                      - strong
                    description: One of `random`, `casual`, `strong`.
                  - type: "null"
              program:
                type: boolean
                description: Registered as a program. The service's own bots have `bot` instead.
            required:
              - id
              - name
              - bot
              - program
      required:
        - game
        - until
        - reason
        - players
      description: What one game in play grants.
    Remark:
      type: object
      properties:
        id:
          type: string
          description: Any remark's id works as `after`.
        player:
          type: string
          description: Opaque, and safe in a URL.
        text:
          type: string
        at:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - player
        - text
        - at
    Channel:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        type:
          type: string
          x-extensible-enum:
            - webhook
            - discord
            - slack
            - ntfy
            - push
            - email
          description: One of `webhook`, `discord`, `slack`, `ntfy`, `push`, `email`.
        url:
          type: string
          description: Masked, since such a URL is often a password. An email address is shown whole.
        label:
          type:
            - string
            - "null"
        current:
          type: boolean
          description: A push channel that this request's token made, and ends with.
        events:
          type: array
          items:
            type: string
            x-extensible-enum:
              - turn
              - reminder
              - timeout
              - game-started
              - game-ended
              - talk
            description: One of `turn`, `reminder`, `timeout`, `game-started`, `game-ended`, `talk`.
        confirmation:
          anyOf:
            - type: string
              x-extensible-enum:
                - waiting
                - expired
                - confirmed
                - unsubscribed
              description: One of `waiting`, `expired`, `confirmed`, `unsubscribed`.
            - type: "null"
          description: Null except for `email`, which is sent notifications only while `confirmed`.
        disabled:
          type: boolean
          description: The receiver is gone, or refused 3 messages in a row. A test that arrives mends it.
        pausedUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: The receiver answered 429, hung or keeps failing, so all waits until then.
        failure:
          anyOf:
            - type: object
              properties:
                at:
                  $ref: "#/components/schemas/Time"
                httpStatus:
                  type:
                    - integer
                    - "null"
                error:
                  type:
                    - string
                    - "null"
              required:
                - at
                - httpStatus
                - error
            - type: "null"
          description: The last attempt, if it failed. `error` is as in a delivery.
        createdAt:
          $ref: "#/components/schemas/Time"
      required:
        - id
        - type
        - url
        - label
        - current
        - events
        - confirmation
        - disabled
        - pausedUntil
        - failure
        - createdAt
    Delivery:
      type: object
      properties:
        id:
          type: string
          description: The `webhook-id`.
        type:
          type: string
          x-extensible-enum:
            - turn
            - reminder
            - timeout
            - game-started
            - game-ended
            - talk
            - test
            - holiday
            - removed
            - invited
            - declined
            - confirmation
          description: One of `turn`, `reminder`, `timeout`, `game-started`, `game-ended`, `talk`, `test`,
            `holiday`, `removed`, `invited`, `declined`, `confirmation`.
        game:
          anyOf:
            - type: string
              description: Opaque, and safe in a URL.
            - type: "null"
        createdAt:
          $ref: "#/components/schemas/Time"
        status:
          type: string
          description: "`dropped` if the game had moved past it before it could be delivered. One of
            `pending`, `delivered`, `failed`, `dropped`."
          x-extensible-enum:
            - pending
            - delivered
            - failed
            - dropped
        attempts:
          type: integer
        lastAttemptAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        nextAttemptAt:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
        httpStatus:
          description: The receiver's last answer. Null for email.
          type:
            - integer
            - "null"
        error:
          description: Why the last attempt failed, in the language asked for. One stored before there were
            languages stays in English.
          type:
            - string
            - "null"
      required:
        - id
        - type
        - game
        - createdAt
        - status
        - attempts
        - lastAttemptAt
        - nextAttemptAt
        - httpStatus
        - error
    TurnPayload:
      type: object
      properties:
        type:
          type: string
          const: turn
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
            deadline:
              anyOf:
                - $ref: "#/components/schemas/Time"
                - type: "null"
          required:
            - game
            - player
            - version
            - url
            - deadline
      required:
        - type
        - timestamp
        - data
      description: The move has passed to you, or a full table waits for your seal or cut.
    ReminderPayload:
      type: object
      properties:
        type:
          type: string
          const: reminder
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
            deadline:
              description: Including grace.
              $ref: "#/components/schemas/Time"
          required:
            - game
            - player
            - version
            - url
            - deadline
      required:
        - type
        - timestamp
        - data
      description: A quarter of your time is left.
    TimeoutPayload:
      type: object
      properties:
        type:
          type: string
          const: timeout
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
            actions:
              type: array
              items:
                $ref: "#/components/schemas/Move"
            away:
              type: boolean
              description: It now plays your seat until you resume.
          required:
            - game
            - player
            - version
            - url
            - actions
            - away
      required:
        - type
        - timestamp
        - data
      description: The service moved for you.
    GameStartedPayload:
      type: object
      properties:
        type:
          type: string
          const: game-started
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
          required:
            - game
            - player
            - version
            - url
      required:
        - type
        - timestamp
        - data
      description: The seats are drawn, and play begins.
    GameEndedPayload:
      type: object
      properties:
        type:
          type: string
          const: game-ended
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
            winner:
              anyOf:
                - type: integer
                  minimum: 0
                  maximum: 1
                - type: "null"
            reason:
              type: string
              x-extensible-enum:
                - target
                - resigned
                - timeout
                - aborted
                - expired
                - abandoned
              description: One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
            score:
              minItems: 2
              maxItems: 2
              type: array
              items:
                type: integer
              description: By team.
            closedByOperator:
              type: boolean
              description: The operator ended it. `reason` is then `abandoned`, or `aborted` for an open table.
          required:
            - game
            - player
            - version
            - url
            - winner
            - reason
            - score
            - closedByOperator
      required:
        - type
        - timestamp
        - data
      description: The game is over, however it ended.
    TalkPayload:
      type: object
      properties:
        type:
          type: string
          const: talk
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
            from:
              type: string
              description: Opaque, and safe in a URL.
            text:
              type: string
          required:
            - game
            - player
            - version
            - url
            - from
            - text
      required:
        - type
        - timestamp
        - data
      description: Someone else spoke.
    HolidayPayload:
      type: object
      properties:
        type:
          type: string
          const: holiday
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
            from:
              type: string
              description: Opaque, and safe in a URL.
            until:
              $ref: "#/components/schemas/Time"
          required:
            - game
            - player
            - version
            - url
            - from
            - until
      required:
        - type
        - timestamp
        - data
      description: Someone else took a holiday.
    RemovedPayload:
      type: object
      properties:
        type:
          type: string
          const: removed
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
          required:
            - game
            - player
            - version
            - url
      required:
        - type
        - timestamp
        - data
      description: The host removed you from the table.
    InvitedPayload:
      type: object
      properties:
        type:
          type: string
          const: invited
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: 0 for a fixture, which has no table until one of its players joins.
            url:
              type: string
              description: The table's link, or for a fixture its league's.
            from:
              anyOf:
                - type: string
                  description: Opaque, and safe in a URL.
                - type: "null"
              description: The host. Null for a fixture.
            league:
              anyOf:
                - type: string
                  description: Opaque, and safe in a URL.
                - type: "null"
            rated:
              type: boolean
            rematchOf:
              anyOf:
                - type: string
                  description: Opaque, and safe in a URL.
                - type: "null"
            expiresAt:
              $ref: "#/components/schemas/Time"
          required:
            - game
            - player
            - version
            - url
            - from
            - league
            - rated
            - rematchOf
            - expiresAt
      required:
        - type
        - timestamp
        - data
      description: You are invited to a table. Join it to accept.
    DeclinedPayload:
      type: object
      properties:
        type:
          type: string
          const: declined
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: string
              description: Opaque, and safe in a URL.
            player:
              type: string
              description: The channel's owner.
            version:
              type: integer
              description: The game's, when this happened.
            url:
              type: string
              description: The table's link.
            from:
              type: string
              description: Opaque, and safe in a URL.
          required:
            - game
            - player
            - version
            - url
            - from
      required:
        - type
        - timestamp
        - data
      description: Someone declined your invitation.
    TestPayload:
      type: object
      properties:
        type:
          type: string
          const: test
        timestamp:
          $ref: "#/components/schemas/Time"
        data:
          type: object
          properties:
            game:
              type: "null"
            player:
              type: string
              description: The channel's owner.
            version:
              type: "null"
            url:
              type: string
              description: The table's link.
          required:
            - game
            - player
            - version
            - url
      required:
        - type
        - timestamp
        - data
      description: You asked for a test.
    ServerFrame:
      oneOf:
        - type: object
          properties:
            type:
              type: string
              const: game
            game:
              type: string
            version:
              type: integer
          required:
            - type
            - game
            - version
        - type: object
          properties:
            type:
              type: string
              const: talk
            game:
              type: string
          required:
            - type
            - game
        - type: object
          properties:
            type:
              type: string
              const: inbox
            game:
              type:
                - string
                - "null"
          required:
            - type
            - game
        - type: object
          properties:
            type:
              type: string
              const: pong
          required:
            - type
        - type: object
          properties:
            type:
              type: string
              const: error
            code:
              type: string
              description: "Stable: branch on this. One of `invalid-request`, `unauthenticated`, `not-seated`,
                `not-host`, `bad-invite`, `bad-signup-code`, `hints-off`, `banned`, `not-invited`,
                `blocked`, `not-organiser`, `player-banned`, `not-found`, `method-not-allowed`,
                `stale-version`, `not-your-turn`, `table-full`, `team-full`, `side-full`,
                `already-cut`, `already-sealed`, `not-locked`, `wrong-status`, `not-revealed`,
                `wrong-hand`, `game-closed`, `too-large`, `card-not-held`, `devil-first-lead`,
                `illegal-action`, `seal-required`, `bad-cut`, `key-reused`, `limit-reached`,
                `internal`, `unavailable`."
              x-extensible-enum:
                - invalid-request
                - unauthenticated
                - not-seated
                - not-host
                - bad-invite
                - bad-signup-code
                - hints-off
                - banned
                - not-invited
                - blocked
                - not-organiser
                - player-banned
                - not-found
                - method-not-allowed
                - stale-version
                - not-your-turn
                - table-full
                - team-full
                - side-full
                - already-cut
                - already-sealed
                - not-locked
                - wrong-status
                - not-revealed
                - wrong-hand
                - game-closed
                - too-large
                - card-not-held
                - devil-first-lead
                - illegal-action
                - seal-required
                - bad-cut
                - key-reused
                - limit-reached
                - internal
                - unavailable
            game:
              type:
                - string
                - "null"
            detail:
              type: string
          required:
            - type
            - code
            - game
            - detail
      description: "What the WebSocket sends. It holds no card, name or talk: fetch those over HTTP."
    Play:
      type: object
      properties:
        seat:
          type: integer
          minimum: 0
          description: From 0. Team 0 has the even seats.
        card:
          $ref: "#/components/schemas/Card"
      required:
        - seat
        - card
    Move:
      type: object
      properties:
        type:
          type: string
          x-extensible-enum:
            - pass
            - accept
            - raise
            - surrender
            - play
          description: One of `pass`, `accept`, `raise`, `surrender`, `play`.
        card:
          $ref: "#/components/schemas/Card"
      required:
        - type
      description: A bet or a card, ready to post as an action.
      oneOf:
        - type: object
          properties:
            type:
              type: string
              enum:
                - pass
                - accept
                - raise
                - surrender
          required:
            - type
        - type: object
          properties:
            type:
              type: string
              const: play
            card:
              $ref: "#/components/schemas/Card"
          required:
            - type
            - card
    Card:
      type: string
      pattern: ^[23456789TJQK][DHCS]$
      description: "Rank, then suit: `JH` is the Jack of Hearts, `TS` the 10 of Spades."
    Hash:
      type: string
      pattern: ^[0-9a-f]{64}$
      description: SHA-256, in lower-case hex.
    Time:
      type: string
      pattern: ^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$
      format: date-time
    Problem:
      type: object
      properties:
        status:
          type: integer
        title:
          type: string
        detail:
          type: string
          description: What went wrong and what to do, in words.
        code:
          type: string
          description: "Stable: branch on this. One of `invalid-request`, `unauthenticated`, `not-seated`,
            `not-host`, `bad-invite`, `bad-signup-code`, `hints-off`, `banned`, `not-invited`,
            `blocked`, `not-organiser`, `player-banned`, `not-found`, `method-not-allowed`,
            `stale-version`, `not-your-turn`, `table-full`, `team-full`, `side-full`, `already-cut`,
            `already-sealed`, `not-locked`, `wrong-status`, `not-revealed`, `wrong-hand`,
            `game-closed`, `too-large`, `card-not-held`, `devil-first-lead`, `illegal-action`,
            `seal-required`, `bad-cut`, `key-reused`, `limit-reached`, `internal`, `unavailable`."
          x-extensible-enum:
            - invalid-request
            - unauthenticated
            - not-seated
            - not-host
            - bad-invite
            - bad-signup-code
            - hints-off
            - banned
            - not-invited
            - blocked
            - not-organiser
            - player-banned
            - not-found
            - method-not-allowed
            - stale-version
            - not-your-turn
            - table-full
            - team-full
            - side-full
            - already-cut
            - already-sealed
            - not-locked
            - wrong-status
            - not-revealed
            - wrong-hand
            - game-closed
            - too-large
            - card-not-held
            - devil-first-lead
            - illegal-action
            - seal-required
            - bad-cut
            - key-reused
            - limit-reached
            - internal
            - unavailable
        errors:
          description: With `invalid-request`.
          type: array
          items:
            type: object
            properties:
              field:
                type: string
              message:
                type: string
            required:
              - field
              - message
        version:
          description: The current version, with `stale-version`.
          type: integer
        legalActions:
          description: With `card-not-held`, `devil-first-lead` and `illegal-action`.
          type: array
          items:
            $ref: "#/components/schemas/Move"
        closed:
          description: "With `not-found`, to the holder of a private table's invite: why it is shut."
          type: string
          x-extensible-enum:
            - full
            - aborted
            - expired
        requestId:
          description: "With `internal`: give it to the operator."
          type: string
      required:
        - status
        - title
        - detail
        - code
      description: RFC 9457. A 4xx changed nothing. After a 5xx the outcome is unknown.
    RegisterReply:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        name:
          type: string
        program:
          type: boolean
          description: Whether you registered as a program. It never changes.
        language:
          anyOf:
            - type: string
              x-extensible-enum:
                - en
                - de
              description: One of `en`, `de`.
            - type: "null"
          description: Of your notifications, which are in English while it is null. Replies follow
            `Accept-Language`.
        token:
          type: string
          description: "Shown only here. Send it as `Authorization: Bearer <token>`."
        recoveryCode:
          type: string
          description: Shown only here. It signs in when every token is lost.
      required:
        - id
        - name
        - program
        - language
        - token
        - recoveryCode
    MakeSignInLinkReply:
      type: object
      properties:
        link:
          type: string
          description: Shown only here. `POST /v1/tokens/by-link` takes it.
        url:
          type: string
          description: The same, as an address at the web table.
        expiresAt:
          $ref: "#/components/schemas/Time"
      required:
        - link
        - url
        - expiresAt
    ListTokensReply:
      type: object
      properties:
        tokens:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Opaque, and safe in a URL.
              label:
                type:
                  - string
                  - "null"
              createdAt:
                $ref: "#/components/schemas/Time"
              current:
                type: boolean
                description: Whether this request was made with it.
            required:
              - id
              - label
              - createdAt
              - current
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - tokens
        - next
    ReplaceRecoveryCodeReply:
      type: object
      properties:
        recoveryCode:
          type: string
          description: Shown only here. It signs in when every token is lost.
      required:
        - recoveryCode
    ListEventsReply:
      type: object
      properties:
        events:
          type: array
          items:
            $ref: "#/components/schemas/Event"
        names:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            description: Null once the player is deleted.
            type:
              - string
              - "null"
          description: By player id.
        next:
          description: Send as `after`. Null on the last page.
          type:
            - integer
            - "null"
        view:
          description: On the last page, if you asked for it.
          $ref: "#/components/schemas/View"
      required:
        - events
        - names
        - next
    ListMyGamesReply:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: "#/components/schemas/InboxGame"
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - games
        - next
    ListOpenTablesReply:
      type: object
      properties:
        games:
          type: array
          items:
            $ref: "#/components/schemas/OpenTable"
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - games
        - next
    ListInvitationsReply:
      type: object
      properties:
        invitations:
          type: array
          items:
            $ref: "#/components/schemas/Invitation"
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - invitations
        - next
    ListGuestsReply:
      type: object
      properties:
        guests:
          type: array
          items:
            $ref: "#/components/schemas/Guest"
      required:
        - guests
    ListBlocksReply:
      type: object
      properties:
        blocks:
          type: array
          items:
            $ref: "#/components/schemas/Block"
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - blocks
        - next
    ListRatingsReply:
      type: object
      properties:
        players:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Opaque, and safe in a URL.
              name:
                type: string
              program:
                type: boolean
                description: Whether they registered as a program.
              rating:
                $ref: "#/components/schemas/Rating"
            required:
              - id
              - name
              - program
              - rating
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - players
        - next
    GetStandingsReply:
      type: string
    ListMyLeaguesReply:
      type: object
      properties:
        leagues:
          type: array
          items:
            type: object
            properties:
              id:
                type: string
                description: Opaque, and safe in a URL.
              name:
                type: string
              status:
                type: string
                x-extensible-enum:
                  - open
                  - playing
                  - finished
                  - cancelled
                description: One of `open`, `playing`, `finished`, `cancelled`.
              organiser:
                type: string
                description: Opaque, and safe in a URL.
            required:
              - id
              - name
              - status
              - organiser
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - leagues
        - next
    GetReceiptReply:
      type: object
      properties:
        note:
          type: string
          description: "A C2SP signed note, in Ed25519. Its text is four lines: `karnoffel receipt v1`, the
            game's id, its version and its head."
      required:
        - note
    GetHintReply:
      type: object
      properties:
        action:
          $ref: "#/components/schemas/Move"
        reason:
          type: string
        winChance:
          type: number
          minimum: 0
          maximum: 1
          description: The chance that your team takes three tricks after `action`, if nobody surrenders.
        assumes:
          type: string
          description: The bot that `winChance` takes to play on in every seat, yours too. It is `strong`,
            whoever sits there. One of `random`, `casual`, `strong`.
          x-extensible-enum:
            - random
            - casual
            - strong
        version:
          type: integer
          description: The version that it was worked out for.
      required:
        - action
        - reason
        - winChance
        - assumes
        - version
    ListTalkReply:
      type: object
      properties:
        messages:
          type: array
          items:
            $ref: "#/components/schemas/Remark"
        removed:
          description: Earlier remarks that the operator has removed, if any. Drop any that you show.
          type: array
          items:
            type: string
            description: Opaque, and safe in a URL.
        names:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            description: Null once the player is deleted.
            type:
              - string
              - "null"
          description: By player id.
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
        last:
          anyOf:
            - type: string
              description: Opaque, and safe in a URL.
            - type: "null"
          description: Poll with this as `after`, to pass what was left out. Null if nothing was new.
      required:
        - messages
        - names
        - next
        - last
    AddChannelReply:
      type: object
      properties:
        id:
          type: string
          description: Opaque, and safe in a URL.
        type:
          type: string
          x-extensible-enum:
            - webhook
            - discord
            - slack
            - ntfy
            - push
            - email
          description: One of `webhook`, `discord`, `slack`, `ntfy`, `push`, `email`.
        url:
          type: string
          description: Masked, since such a URL is often a password. An email address is shown whole.
        label:
          type:
            - string
            - "null"
        current:
          type: boolean
          description: A push channel that this request's token made, and ends with.
        events:
          type: array
          items:
            type: string
            x-extensible-enum:
              - turn
              - reminder
              - timeout
              - game-started
              - game-ended
              - talk
            description: One of `turn`, `reminder`, `timeout`, `game-started`, `game-ended`, `talk`.
        confirmation:
          anyOf:
            - type: string
              x-extensible-enum:
                - waiting
                - expired
                - confirmed
                - unsubscribed
              description: One of `waiting`, `expired`, `confirmed`, `unsubscribed`.
            - type: "null"
          description: Null except for `email`, which is sent notifications only while `confirmed`.
        disabled:
          type: boolean
          description: The receiver is gone, or refused 3 messages in a row. A test that arrives mends it.
        pausedUntil:
          anyOf:
            - $ref: "#/components/schemas/Time"
            - type: "null"
          description: The receiver answered 429, hung or keeps failing, so all waits until then.
        failure:
          anyOf:
            - type: object
              properties:
                at:
                  $ref: "#/components/schemas/Time"
                httpStatus:
                  type:
                    - integer
                    - "null"
                error:
                  type:
                    - string
                    - "null"
              required:
                - at
                - httpStatus
                - error
            - type: "null"
          description: The last attempt, if it failed. `error` is as in a delivery.
        createdAt:
          $ref: "#/components/schemas/Time"
        secret:
          description: A webhook's signing secret. Shown only here.
          type:
            - string
            - "null"
      required:
        - id
        - type
        - url
        - label
        - current
        - events
        - confirmation
        - disabled
        - pausedUntil
        - failure
        - createdAt
        - secret
    ListChannelsReply:
      type: object
      properties:
        channels:
          type: array
          items:
            $ref: "#/components/schemas/Channel"
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - channels
        - next
    ListDeliveriesReply:
      type: object
      properties:
        deliveries:
          type: array
          items:
            $ref: "#/components/schemas/Delivery"
        next:
          description: Send as `after`. Null on the last page.
          type:
            - string
            - "null"
      required:
        - deliveries
        - next
    ShowConfirmationReply:
      type: string
    GetHealthReply:
      type: object
      properties:
        status:
          type: string
          x-extensible-enum:
            - ok
          description: One of `ok`.
      required:
        - status
    GetServiceReply:
      type: object
      properties:
        version:
          type: string
          description: The release that is running, as `karnoffel --version` gives it.
        publicUrl:
          type: string
        liveUrl:
          type: string
          description: Where to open a WebSocket, which takes each `ClientFrame` and sends each `ServerFrame`.
        vapidPublicKey:
          description: The `applicationServerKey` for Web Push.
          type:
            - string
            - "null"
        receiptKey:
          type: string
          description: "Checks receipts: `<name>+<key id in hex>+<base64 of 0x01 and the public key>`."
        signupCodeRequired:
          type: boolean
        channelTypes:
          type: array
          items:
            type: string
            x-extensible-enum:
              - webhook
              - discord
              - slack
              - ntfy
              - push
              - email
            description: One of `webhook`, `discord`, `slack`, `ntfy`, `push`, `email`.
          description: Those that can be added here.
        languages:
          type: array
          items:
            type: string
            x-extensible-enum:
              - en
              - de
            description: One of `en`, `de`.
          description: For `Accept-Language`, and a player's `language`.
        limits:
          type: object
          properties:
            bodyBytes:
              type: integer
            itemsPerPage:
              type: integer
            nameLength:
              type: integer
            labelLength:
              type: integer
            tokensPerPlayer:
              type: integer
            signInLinksPerPlayer:
              type: integer
            signInLinkSeconds:
              type: integer
            cutLength:
              type: integer
            openTablesPerPlayer:
              type: integer
            joinsPerPlayerAtTable:
              type: integer
            joinsPerTable:
              type: integer
            botsPerTable:
              type: integer
            resumesPerHand:
              type: integer
            eventsPerPage:
              type: integer
            holidayDays:
              type: integer
            holidaysPerGame:
              type: integer
            gamesPerPlayer:
              type: integer
            guestsPerTable:
              type: integer
            invitationsPerGuest:
              type: integer
            invitationsPerHost:
              type: integer
            invitationsPerPair:
              type: integer
            blocksPerPlayer:
              type: integer
            provisionalGames:
              type: integer
            ratingHistory:
              type: integer
            leagueNameLength:
              type: integer
            sideNameLength:
              type: integer
            sidesPerLeague:
              type: integer
            reservesPerLeague:
              type: integer
            rulingsPerLeague:
              type: integer
            roundsAtOnce:
              type: integer
            leaguesPerPlayer:
              type: integer
            leaguesPerOrganiser:
              type: integer
            leaguesPerPage:
              type: integer
            leagueChangesPerMinute:
              type: integer
            largeLeagueGames:
              type: integer
            largeLeagueReadsPerMinute:
              type: integer
            hintsPerMinute:
              type: integer
            planSteps:
              type: integer
            plansPerMinute:
              type: integer
            holidayDaysAhead:
              type: integer
            holidayChangesPerMinute:
              type: integer
            holidayGamesPerPage:
              type: integer
            talkLength:
              type: integer
            talkPerMinute:
              type: integer
            speakersPerRequest:
              type: integer
            blockedRemarksPerRequest:
              type: integer
            socketIdleSeconds:
              type: integer
            socketLifeSeconds:
              type: integer
            frameBytes:
              type: integer
            framesPerMinute:
              type: integer
            subscriptionsPerSocket:
              type: integer
            socketsPerPlayer:
              type: integer
            spectatorsPerGame:
              type: integer
            channelsPerPlayer:
              type: integer
            channelLabelLength:
              type: integer
            urlLength:
              type: integer
            deliveriesKept:
              type: integer
            deliveriesWaiting:
              type: integer
            testsPerMinute:
              type: integer
            emailTestsPerPlayerPerDay:
              type: integer
            confirmationsPerAddressPerDay:
              type: integer
            confirmationsPerPlayerPerDay:
              type: integer
            confirmationsPerDomainPerDay:
              type: integer
            confirmationLinkSeconds:
              type: integer
            talkMailSeconds:
              type: integer
          required:
            - bodyBytes
            - itemsPerPage
            - nameLength
            - labelLength
            - tokensPerPlayer
            - signInLinksPerPlayer
            - signInLinkSeconds
            - cutLength
            - openTablesPerPlayer
            - joinsPerPlayerAtTable
            - joinsPerTable
            - botsPerTable
            - resumesPerHand
            - eventsPerPage
            - holidayDays
            - holidaysPerGame
            - gamesPerPlayer
            - guestsPerTable
            - invitationsPerGuest
            - invitationsPerHost
            - invitationsPerPair
            - blocksPerPlayer
            - provisionalGames
            - ratingHistory
            - leagueNameLength
            - sideNameLength
            - sidesPerLeague
            - reservesPerLeague
            - rulingsPerLeague
            - roundsAtOnce
            - leaguesPerPlayer
            - leaguesPerOrganiser
            - leaguesPerPage
            - leagueChangesPerMinute
            - largeLeagueGames
            - largeLeagueReadsPerMinute
            - hintsPerMinute
            - planSteps
            - plansPerMinute
            - holidayDaysAhead
            - holidayChangesPerMinute
            - holidayGamesPerPage
            - talkLength
            - talkPerMinute
            - speakersPerRequest
            - blockedRemarksPerRequest
            - socketIdleSeconds
            - socketLifeSeconds
            - frameBytes
            - framesPerMinute
            - subscriptionsPerSocket
            - socketsPerPlayer
            - spectatorsPerGame
            - channelsPerPlayer
            - channelLabelLength
            - urlLength
            - deliveriesKept
            - deliveriesWaiting
            - testsPerMinute
            - emailTestsPerPlayerPerDay
            - confirmationsPerAddressPerDay
            - confirmationsPerPlayerPerDay
            - confirmationsPerDomainPerDay
            - confirmationLinkSeconds
            - talkMailSeconds
      required:
        - version
        - publicUrl
        - liveUrl
        - vapidPublicKey
        - receiptKey
        - signupCodeRequired
        - channelTypes
        - languages
        - limits
    GetRulesReply:
      type: object
      properties:
        presets:
          type: object
          properties:
            stakes:
              $ref: "#/components/schemas/Settings"
            plain:
              $ref: "#/components/schemas/Settings"
          required:
            - stakes
            - plain
        targets:
          type: object
          properties:
            stakes:
              type: object
              properties:
                min:
                  type: integer
                max:
                  type: integer
                step:
                  type: integer
              required:
                - min
                - max
                - step
            plain:
              type: object
              properties:
                min:
                  type: integer
                max:
                  type: integer
                step:
                  type: integer
              required:
                - min
                - max
                - step
          required:
            - stakes
            - plain
        ranks:
          type: array
          items:
            type: string
          description: Low to high.
        suits:
          type: array
          items:
            type: object
            properties:
              suit:
                type: string
                x-extensible-enum:
                  - D
                  - H
                  - C
                  - S
                description: One of `D`, `H`, `C`, `S`.
              french:
                type: string
              german:
                type: string
            required:
              - suit
              - french
              - german
        titles:
          type: array
          items:
            type: object
            properties:
              rank:
                type: string
              title:
                type: string
              power:
                type: string
              exception:
                description: "Where `power` does not hold with `trumpCourts: low`."
                type: string
            required:
              - rank
              - title
              - power
          description: The cards of the trump suit that have power, strongest first.
      required:
        - presets
        - targets
        - ranks
        - suits
        - titles
    JudgeTrickReply:
      type: object
      properties:
        winner:
          type: integer
          description: An index into `cards`.
        card:
          $ref: "#/components/schemas/Card"
        reason:
          type: string
      required:
        - winner
        - card
        - reason
    GetDescriptionReply:
      type: string
    GetTableReply:
      type: string
    GetDocsReply:
      type: string
    UnknownEvent:
      type: object
      description: A type added after your client was written. Pass over it.
      properties:
        seq:
          type: integer
        type:
          type: string
          not:
            enum:
              - GameCreated
              - PlayerJoined
              - PlayerLeft
              - CutSealed
              - TableLocked
              - DeckCut
              - SeatsDrawn
              - HandStarted
              - CardsDealt
              - TrumpChosen
              - BetMade
              - CardPlayed
              - TrickWon
              - HandEnded
              - SeatAway
              - SeatResumed
              - HolidayTaken
              - SeedRevealed
              - GameEnded
        at:
          $ref: "#/components/schemas/Time"
        data:
          type: object
        hash:
          $ref: "#/components/schemas/Hash"
      required:
        - seq
        - type
        - at
        - data
        - hash
tags:
  - name: players
    description: "Who you are: your name, tokens and recovery code."
  - name: games
    description: Tables, moves and the event log.
  - name: invitations
    description: Tables and fixtures that ask for you by name.
  - name: blocks
    description: Players you want nothing from.
  - name: ratings
    description: Players' profiles, and their ratings from rated games.
  - name: leagues
    description: Seasons in which every side meets every other.
  - name: audits
    description: Hands retold from the log, and checked.
  - name: receipts
    description: Signed heads, which convince a third party.
  - name: hints
    description: Advice from the strong bot.
  - name: plans
    description: Moves that are made for you while you are elsewhere.
  - name: holidays
    description: One holiday for all your games.
  - name: talk
    description: What the players say at the table.
  - name: channels
    description: Where your notifications go.
  - name: info
    description: The rules, and facts about this service.
webhooks:
  TurnPayload:
    post:
      operationId: receiveTurnPayload
      summary: The move has passed to you, or a full table waits for your seal or cut.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TurnPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  ReminderPayload:
    post:
      operationId: receiveReminderPayload
      summary: A quarter of your time is left.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ReminderPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  TimeoutPayload:
    post:
      operationId: receiveTimeoutPayload
      summary: The service moved for you.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TimeoutPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  GameStartedPayload:
    post:
      operationId: receiveGameStartedPayload
      summary: The seats are drawn, and play begins.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameStartedPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  GameEndedPayload:
    post:
      operationId: receiveGameEndedPayload
      summary: The game is over, however it ended.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GameEndedPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  TalkPayload:
    post:
      operationId: receiveTalkPayload
      summary: Someone else spoke.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TalkPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  HolidayPayload:
    post:
      operationId: receiveHolidayPayload
      summary: Someone else took a holiday.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/HolidayPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  RemovedPayload:
    post:
      operationId: receiveRemovedPayload
      summary: The host removed you from the table.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RemovedPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  InvitedPayload:
    post:
      operationId: receiveInvitedPayload
      summary: You are invited to a table. Join it to accept.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/InvitedPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  DeclinedPayload:
    post:
      operationId: receiveDeclinedPayload
      summary: Someone declined your invitation.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DeclinedPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
  TestPayload:
    post:
      operationId: receiveTestPayload
      summary: You asked for a test.
      security: []
      parameters:
        - name: webhook-id
          in: header
          required: true
          description: The same on every retry.
          schema:
            type: string
        - name: webhook-timestamp
          in: header
          required: true
          description: Of this attempt, in Unix seconds.
          schema:
            type: string
        - name: webhook-signature
          in: header
          required: true
          description: By Standard Webhooks, under the channel's `secret`.
          schema:
            type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/TestPayload"
      responses:
        2XX:
          description: Delivered.
        4XX:
          description: 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it.
