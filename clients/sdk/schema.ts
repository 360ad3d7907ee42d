// Generated from openapi.yaml by `npm run openapi`. Do not edit.
export interface paths {
    "/v1/players": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Register a player
         * @description `signupCode` is needed where `/v1/service` says `signupCodeRequired`.
         */
        post: operations["register"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your id and name */
        get: operations["getMe"];
        put?: never;
        post?: never;
        /**
         * Delete yourself
         * @description Erases your name, tokens, channels, rating and talk. You leave your open tables, and the service moves for you in games in play. Game logs keep your id alone.
         */
        delete: operations["deleteMe"];
        options?: never;
        head?: never;
        /** Change your name, your language or both */
        patch: operations["rename"];
        trace?: never;
    };
    "/v1/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with your recovery code
         * @description If you already have the most tokens allowed, the oldest is ended.
         */
        post: operations["signIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your tokens, oldest first */
        get: operations["listTokens"];
        put?: never;
        /** Make a token for another device */
        post: operations["addToken"];
        /** End every token but this one */
        delete: operations["endOtherTokens"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/sign-in-links": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make a link that signs another device in
         * @description It works once, until `expiresAt`, and ends with the token that made it. If you already have the most links allowed, the oldest is ended.
         */
        post: operations["makeSignInLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tokens/by-link": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Sign in with a link from another device
         * @description This uses the link up. If the reply is lost, make another link.
         */
        post: operations["signInByLink"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/tokens/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End a token
         * @description It stops working everywhere within 30 seconds.
         */
        delete: operations["endToken"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-code": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Replace your recovery code
         * @description It takes the present code, so that a stolen token cannot lock you out. Send `keepUntilConfirmed`, which makes it safe to repeat: without it, a lost reply loses the only code.
         */
        post: operations["replaceRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/recovery-code/confirm": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Confirm that you have your recovery code
         * @description Given the newest code, it ends the one before. Given the present code, it changes nothing. Any other gets `wrong-status`. It is safe to repeat.
         */
        post: operations["confirmRecoveryCode"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List public games to join, watch or replay, newest first
         * @description An open table is listed while anyone may take a place at it. Finished games are in the order of their ends, and aborted ones are in no list. The lists follow the games by a moment, so a join may still get `table-full`.
         */
        get: operations["listOpenTables"];
        put?: never;
        /**
         * Create a game
         * @description You are its host and first player. Every setting is optional.
         */
        post: operations["createGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your view of a game */
        get: operations["getGame"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Take a place at the table
         * @description Joining twice changes nothing. The last join starts the game. A league's fixture has no table until one of its players joins: they are its host, and their side is team 0. Their `cut` is passed over, since it came before the `commitment`: they cut by action.
         */
        post: operations["joinGame"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/bots": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Seat a bot at your table
         * @description By the host, unless the game is rated or a league's. Taking the last place starts the game, so cut before that.
         */
        post: operations["seatBot"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Bet, play a card, or take another action
         * @description With `version` the action applies to that version or not at all, and sending it again is safe. Without it, a second `pass` is a new move. The reply comes once the events are stored.
         */
        post: operations["act"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a game's log */
        get: operations["listEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List your games, most urgent first
         * @description Your turns by their deadlines come first, then other games in play, open tables and ended games. The list follows the games by a moment.
         */
        get: operations["listMyGames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the invitations that wait for you
         * @description Newest first. Those from players whom you have blocked are left out.
         */
        get: operations["listInvitations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/invitations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Decline an invitation
         * @description The id is the game's. Its host is told, and you can still join. A fixture cannot be declined.
         */
        delete: operations["declineInvitation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/invitations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See how a table's guests have answered
         * @description For its players. A guest who has left has `declined`, and one who was removed is not listed.
         */
        get: operations["listGuests"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/rematch": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Play a game again, with the same settings and partners
         * @description Seats you at one new table, the same whoever asks and however often. The first to ask is its host, their side is team 0, and the others are invited. Cut only once you have read its `commitment`: a `cut` in the request that makes the table is passed over. Bots sit down once the host has cut or sealed, or asks again. A rematch that was called off is not made anew.
         */
        post: operations["rematch"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the players you have blocked, latest first
         * @description A deleted player leaves the list.
         */
        get: operations["listBlocks"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/blocks/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Block a player
         * @description You see and are sent none of their talk, and they cannot invite you or join a table that you host, but for a league's. They get no notice, though a refusal then says why. Games that you share go on. Repeating it changes nothing.
         */
        put: operations["blockPlayer"];
        post?: never;
        /**
         * Unblock a player
         * @description Their talk shows again, old and new. It succeeds if they were not blocked.
         */
        delete: operations["unblockPlayer"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/players/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a player's profile
         * @description A rated game shows here about a minute after its end, or sooner.
         */
        get: operations["getPlayer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/ratings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List rated players, best first
         * @description Provisional ratings are listed too. Someone whose rating changes between two pages may be on both, or on neither.
         */
        get: operations["listRatings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Open a league
         * @description You organise it, and need not play. Give its `id` and `invite` to the players.
         */
        post: operations["createLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * See a league's sides, fixtures, standings and rulings
         * @description Results follow the games by a moment, and the next round within a minute.
         */
        get: operations["getLeague"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/standings.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Download the standings for a spreadsheet
         * @description UTF-8 with a byte order mark. A name that a spreadsheet would change, as it does a formula, `007` or `1-2`, has an apostrophe before it.
         */
        get: operations["getStandings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Join a league, or change sides before it starts
         * @description A side has half of `settings.players`. Letter case and spacing do not tell sides apart. After the start, newcomers are reserves.
         */
        post: operations["joinLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Start a league, and its first round
         * @description It needs two sides or more, all complete. The players of each fixture are invited, and sit down with `POST /v1/games/{id}/join`. Repeating this does nothing.
         */
        post: operations["startLeague"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/rounds": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Begin the next round without waiting for the last to end
         * @description Naming a round that has begun does nothing.
         */
        post: operations["beginRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/leagues/{id}/rulings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Rule as the organiser, or leave a league
         * @description `remove` takes out a reserve or, before the start, a player; name yourself to leave. `replace` puts the reserve `by` in a player's place for the games not yet begun. Whoever is removed cannot come back. Whoever is replaced may join again as a reserve, and after the start can return only to the same side. `award` gives `side` its game of `round`, whatever was or will be played. `replay` gives that game a new table and deadline, unless it is in play, and reopens a finished league. `cancel` ends the league for good. Open tables are called off; a game in play goes on, and is still rated.
         */
        post: operations["makeRuling"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/leagues": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * List the leagues that you organise or are in, newest first
         * @description A page may be short and still have a `next`.
         */
        get: operations["listMyLeagues"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hands/{n}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read a hand retold from the log, with its seed and deck
         * @description Hands count from 1, and stay sealed as the `reveal` setting says. `verified` is the service's own word on this hand. To check the whole game, and need no trust in it, run `karnoffel verify` on the log.
         */
        get: operations["auditHand"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/receipt": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Get the service's signature on a game as it stands
         * @description It shows a third party that the log had this head. Check it with `receiptKey` from `/v1/service`, which they must get for themselves.
         */
        get: operations["getReceipt"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/hint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask what the strong bot would do in your place
         * @description For the player on turn, where `hints` is on or every other player is a bot. It knows only what you know.
         */
        get: operations["getHint"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/plan": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read your plan, and what it has played */
        get: operations["getPlan"];
        /**
         * Leave secret standing orders for this hand
         * @description Whenever the turn is yours in this hand, the first step that holds and is legal is played as your own move. If none is, you are told of your turn as usual. It replaces any earlier plan, is tried at once on your own turn, and lapses with its hand. Sending it again is safe.
         */
        put: operations["putPlan"];
        post?: never;
        /**
         * Cancel your plan
         * @description A move that it is making at that moment may still be made.
         */
        delete: operations["deletePlan"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/holiday": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** See your holiday, and what each game grants */
        get: operations["getHoliday"];
        /**
         * Take one holiday in all your games, or change its date
         * @description It covers the games in play and those that start meanwhile, as far as each allows. A new date uses one more of each game's holidays; the same date again uses none. The reply is the first page of `GET`, and further games follow in the background.
         */
        put: operations["setHoliday"];
        post?: never;
        /**
         * End your holiday early
         * @description Games keep the unused days. A seat that is away stays away, and a holiday taken in one game alone runs to its own end. With no holiday, this does nothing.
         */
        delete: operations["endHoliday"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/games/{id}/talk": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read the table's talk, oldest first
         * @description It leaves out the players whom you have blocked. If they have said a great deal, or remarks were removed, a page may be short or empty and still have a `next`.
         */
        get: operations["listTalk"];
        put?: never;
        /**
         * Say something to the whole table
         * @description Opponents and spectators hear it too. It does not change the game's `version`.
         */
        post: operations["say"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List your channels, oldest first */
        get: operations["listChannels"];
        put?: never;
        /**
         * Add a channel for your notifications
         * @description A `push` channel ends with the token that made it. An `email` channel is sent a link, and nothing else until that is confirmed. `channelTypes` in `/v1/service` lists the types on offer.
         */
        post: operations["addChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * Delete a channel
         * @description What it had not yet been sent is dropped.
         */
        delete: operations["deleteChannel"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}/test": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send a test notification
         * @description It is queued like any other. The channel's deliveries show how it went. An email address must be confirmed first.
         */
        post: operations["testChannel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List a channel's recent deliveries, newest first */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/me/channels/{id}/confirmation": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Send an email channel's confirmation again
         * @description Also after its link has expired, or its reader has unsubscribed.
         */
        post: operations["resendConfirmation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email/confirm/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open the link in a confirmation mail
         * @description It shows a button and changes nothing, since mail scanners open links.
         */
        get: operations["showConfirmation"];
        put?: never;
        /**
         * Confirm an email address
         * @description The link is the proof, so it needs no token. Any body is ignored.
         */
        post: operations["confirmEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/email/unsubscribe/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Open the link that ends every later mail
         * @description It shows a button and changes nothing.
         */
        get: operations["showUnsubscribe"];
        put?: never;
        /**
         * Unsubscribe an email address
         * @description The one-click POST of RFC 8058. Its form, `List-Unsubscribe=One-Click`, may be in either encoding or left out. The channel stays, as `unsubscribed`.
         */
        post: operations["unsubscribeEmail"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Check that the service is up */
        get: operations["getHealth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/service": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read this service's address and limits */
        get: operations["getService"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the presets and the cards' titles */
        get: operations["getRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rules/trick": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Ask who wins a trick, and why
         * @description It is not taken as a first trick, so the Devil may lead.
         */
        get: operations["judgeTrick"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.yaml": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read this description */
        get: operations["getDescription"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Open the web table */
        get: operations["getTable"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/docs": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Browse this description, and try it */
        get: operations["getDocs"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface webhooks {
    TurnPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The move has passed to you, or a full table waits for your seal or cut. */
        post: operations["receiveTurnPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    ReminderPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A quarter of your time is left. */
        post: operations["receiveReminderPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    TimeoutPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The service moved for you. */
        post: operations["receiveTimeoutPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    GameStartedPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The seats are drawn, and play begins. */
        post: operations["receiveGameStartedPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    GameEndedPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The game is over, however it ended. */
        post: operations["receiveGameEndedPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    TalkPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Someone else spoke. */
        post: operations["receiveTalkPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    HolidayPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Someone else took a holiday. */
        post: operations["receiveHolidayPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    RemovedPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The host removed you from the table. */
        post: operations["receiveRemovedPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    InvitedPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** You are invited to a table. Join it to accept. */
        post: operations["receiveInvitedPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    DeclinedPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Someone declined your invitation. */
        post: operations["receiveDeclinedPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    TestPayload: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** You asked for a test. */
        post: operations["receiveTestPayload"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export interface components {
    schemas: {
        Action: {
            /** @enum {string} */
            type: "pass" | "accept" | "raise" | "surrender";
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        } | {
            /** @constant */
            type: "play";
            /** @description `JH`, `10h`, `J♥`, `♥J`, `Jack of Hearts` or `Unter of Bells`, in any letter case. */
            card: string;
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        } | {
            /** @constant */
            type: "cut";
            /** @description Random text that goes into every deck of the game. Read `commitment` first. */
            cut: string;
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        } | {
            /** @constant */
            type: "seal";
            /** @description SHA-256 of "<game>:<player>:<cut>", for a fresh cut of 128 random bits. */
            seal: string;
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        } | {
            /** @constant */
            type: "leave";
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        } | {
            /** @constant */
            type: "remove";
            player: string;
            /** @description With `true`, that player cannot come back to this table. */
            ban?: boolean;
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        } | {
            /** @enum {string} */
            type: "resign" | "away" | "resume";
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        } | {
            /** @constant */
            type: "holiday";
            /** Format: date-time */
            until: string;
            /** @description The view's version that the action was chosen on. With it, sending again is safe. */
            version?: number;
        };
        ChosenSettings: {
            /**
             * @description `stakes` (the default) has betting. In `plain` a hand is worth 1.
             * @enum {string}
             */
            rules?: "stakes" | "plain";
            /**
             * @description 2, 4 (the default), 6 or 8, in two teams.
             * @enum {number}
             */
            players?: 2 | 4 | 6 | 8;
            /** @description Points to win. `stakes`: 1, 11, 21 … 1001, default 101. `plain`: 1 to 101, default 5. */
            target?: number;
            /**
             * @description How many cards come face up. `stakes` defaults to `two-up`; `plain` is always `one-up`.
             * @enum {string}
             */
            deal?: "two-up" | "one-up";
            /**
             * @description Whether the trump King and Queen rank among the trump 3 and 4 (`high`, the default in `plain`) or under the 5 (`low`, the default in `stakes`) when trump is led.
             * @enum {string}
             */
            trumpCourts?: "low" | "high";
            /** @description Play all five tricks, even once a team has three. On by default only in `plain`. */
            playOut?: boolean;
            /**
             * @description `draw` (the default) draws cards for teams. With `chosen`, players pick on joining.
             * @enum {string}
             */
            teams?: "draw" | "chosen";
            /**
             * @description A `private` game (the default) needs its invite, and only its players can read it.
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * @description When all cards become public: after each `hand` (the default), or after the `game`.
             * @enum {string}
             */
            reveal?: "hand" | "game";
            /** @description The time for one move, or null for no clock. Three days by default. */
            turnSeconds?: number | null;
            /**
             * @description Whether a late player is played for (`autoplay`, the default) or loses the game.
             * @enum {string}
             */
            onTimeout?: "autoplay" | "forfeit";
            /** @description The service plays the fifth trick, where nobody has a choice. On by default. */
            autoLastCard?: boolean;
            /** @description Whether players may ask for hints. Off by default, but one person among bots always may. */
            hints?: boolean;
            /**
             * @description `open` (the default), or `sealed`, where not even an operator who plays can choose the deals. Everyone then seals a cut, and sends it once the table is full. Older clients cannot join.
             * @enum {string}
             */
            cuts?: "open" | "sealed";
            /** @description Each player's days of holiday, 0 to 30. A holiday then stops the clock and no more. The default, null, allows 30, and each holiday gives the whole turn back. */
            holidayDays?: number | null;
            /** @description Only these players can join. They are told, and need no invite. */
            invited?: string[];
            /** @description The result counts towards ratings. There are then no hints, and none of the service's bots. */
            rated?: boolean;
        };
        ClientFrame: {
            /** @constant */
            type: "subscribe";
            /** @description Leave it out to follow your inbox. */
            game?: string | null;
            /** @description Needed for your inbox, and for a private game. */
            token?: string | null;
            /** @description Follows a private table while it is open. */
            invite?: string | null;
        } | {
            /** @constant */
            type: "unsubscribe";
            /** @description Leave it out for your inbox. */
            game?: string | null;
        } | {
            /** @constant */
            type: "ping";
        };
        RegisterRequest: {
            name: string;
            /**
             * @description For notifications. By default, that of `Accept-Language`, unless it is English.
             * @enum {string}
             */
            language?: "en" | "de";
            signupCode?: string | null;
            /** @description `true` if a program plays, which tables and lists then show. */
            program?: boolean;
        };
        RenameRequest: {
            name?: string;
            /**
             * @description For notifications.
             * @enum {string}
             */
            language?: "en" | "de";
        };
        SignInRequest: {
            player: string;
            recoveryCode: string;
            /** @description To tell devices apart, such as `phone`. */
            label?: string | null;
        };
        AddTokenRequest: {
            /** @description To tell devices apart, such as `phone`. */
            label?: string | null;
        };
        MakeSignInLinkRequest: {
            /** @description To tell devices apart, such as `phone`. */
            label?: string | null;
        };
        SignInByLinkRequest: {
            link: string;
        };
        ReplaceRecoveryCodeRequest: {
            recoveryCode: string;
            /** @description The present code goes on working until the new one is confirmed or used. */
            keepUntilConfirmed?: boolean;
        };
        ConfirmRecoveryCodeRequest: {
            recoveryCode: string;
        };
        JoinGameRequest: {
            /** @description Needed for a private game, unless you are `invited`. */
            invite?: string | null;
            /** @description Only where `teams` is `chosen`. */
            team?: (0 | 1) | null;
            cut?: string | null;
            seal?: string | null;
        };
        SeatBotRequest: {
            /** @enum {string} */
            level: "random" | "casual" | "strong";
            /** @description Only where `teams` is `chosen`. */
            team?: (0 | 1) | null;
        };
        RematchRequest: {
            cut?: string | null;
            seal?: string | null;
            /** @description With `false`, a later caller only gets the view, to read its `commitment` and then join with a cut. */
            join?: boolean;
        };
        CreateLeagueRequest: {
            name: string;
            /** @description Of every game. `teams` is always `chosen`. A `public` league can be read by anyone. */
            settings?: {
                /**
                 * @description `stakes` (the default) has betting. In `plain` a hand is worth 1.
                 * @enum {string}
                 */
                rules?: "stakes" | "plain";
                /**
                 * @description 2, 4 (the default), 6 or 8, in two teams.
                 * @enum {number}
                 */
                players?: 2 | 4 | 6 | 8;
                /** @description Points to win. `stakes`: 1, 11, 21 … 1001, default 101. `plain`: 1 to 101, default 5. */
                target?: number;
                /**
                 * @description How many cards come face up. `stakes` defaults to `two-up`; `plain` is always `one-up`.
                 * @enum {string}
                 */
                deal?: "two-up" | "one-up";
                /**
                 * @description Whether the trump King and Queen rank among the trump 3 and 4 (`high`, the default in `plain`) or under the 5 (`low`, the default in `stakes`) when trump is led.
                 * @enum {string}
                 */
                trumpCourts?: "low" | "high";
                /** @description Play all five tricks, even once a team has three. On by default only in `plain`. */
                playOut?: boolean;
                /**
                 * @description `draw` (the default) draws cards for teams. With `chosen`, players pick on joining.
                 * @enum {string}
                 */
                teams?: "draw" | "chosen";
                /**
                 * @description A `private` game (the default) needs its invite, and only its players can read it.
                 * @enum {string}
                 */
                visibility?: "private" | "public";
                /**
                 * @description When all cards become public: after each `hand` (the default), or after the `game`.
                 * @enum {string}
                 */
                reveal?: "hand" | "game";
                /** @description The time for one move, or null for no clock. Three days by default. */
                turnSeconds?: number | null;
                /**
                 * @description Whether a late player is played for (`autoplay`, the default) or loses the game.
                 * @enum {string}
                 */
                onTimeout?: "autoplay" | "forfeit";
                /** @description The service plays the fifth trick, where nobody has a choice. On by default. */
                autoLastCard?: boolean;
                /** @description Whether players may ask for hints. Off by default, but one person among bots always may. */
                hints?: boolean;
                /**
                 * @description `open` (the default), or `sealed`, where not even an operator who plays can choose the deals. Everyone then seals a cut, and sends it once the table is full. Older clients cannot join.
                 * @enum {string}
                 */
                cuts?: "open" | "sealed";
                /** @description Each player's days of holiday, 0 to 30. A holiday then stops the clock and no more. The default, null, allows 30, and each holiday gives the whole turn back. */
                holidayDays?: number | null;
                /** @description Whether the games count towards ratings. Not with `hints`. */
                rated?: boolean;
            };
            /**
             * @description How often two sides meet.
             * @default 1
             * @enum {number}
             */
            meetings?: 1 | 2;
            /**
             * @description A side that has not sat down this long after its invitation loses. A week by default.
             * @default 604800
             */
            sitDownSeconds?: number;
        };
        JoinLeagueRequest: {
            /** @description Needed unless you are in the league already. */
            invite?: string | null;
            /** @description Partners give the same name. With none you are a reserve. */
            side?: string | null;
        };
        BeginRoundRequest: {
            round: number;
        };
        MakeRulingRequest: {
            /** @constant */
            type: "remove";
            player: string;
            /** @description `true` also changes the league's invite, so that the old link shows nothing to anyone. */
            newInvite?: boolean;
        } | {
            /** @constant */
            type: "replace";
            player: string;
            by: string;
            /** @description `true` also changes the league's invite, so that the old link shows nothing to anyone. */
            newInvite?: boolean;
        } | {
            /** @constant */
            type: "award";
            round: number;
            side: string;
        } | {
            /** @constant */
            type: "replay";
            round: number;
            side: string;
        } | {
            /** @constant */
            type: "cancel";
        };
        PutPlanRequest: {
            /** @description The view's `hand.number`. */
            hand: number;
            steps: {
                action: {
                    /** @enum {string} */
                    type: "pass" | "accept" | "raise" | "surrender";
                } | {
                    /** @constant */
                    type: "play";
                    /** @description `JH`, `10h`, `J♥`, `♥J`, `Jack of Hearts` or `Unter of Bells`, in any letter case. */
                    card: string;
                };
                /**
                 * @description For a card. `takes`: an opponent is winning the trick, and this card would overtake.
                 * @enum {string}
                 */
                if?: "takes" | "leading" | "partner-winning" | "opponent-winning";
                /** @description For a card: only in this trick. */
                trick?: number;
                /** @description For a bet: only in this round. */
                round?: number;
                /** @description For a bet: only if the stake or offer that it leaves is at most this. */
                upTo?: number;
            }[];
        };
        SetHolidayRequest: {
            /** Format: date-time */
            until: string;
        };
        SayRequest: {
            text: string;
        };
        AddChannelRequest: {
            /** @enum {string} */
            type: "webhook" | "discord" | "slack" | "ntfy" | "push" | "email";
            /** @description HTTPS, on a public address. For `email`, one address: bare, after `mailto:`, or as `Anna <anna@example.org>`. */
            url: string;
            /** @description To tell it from your other channels. */
            label?: string | null;
            /** @description The types that you want; all by default. A test is always sent. Except on a `webhook`, `turn` brings `holiday` and `invited`, and `game-ended` brings `removed` and `declined`. */
            events?: ("turn" | "reminder" | "timeout" | "game-started" | "game-ended" | "talk" | "test")[] | null;
            /** @description For `push`: the keys of the browser's subscription. */
            keys?: {
                p256dh: string;
                auth: string;
            } | null;
        };
        Me: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            name: string;
            /** @description Whether you registered as a program. It never changes. */
            program: boolean;
            /** @description Of your notifications, which are in English while it is null. Replies follow `Accept-Language`. */
            language: ("en" | "de") | null;
        };
        NewToken: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            /** @description Shown only here. Send it as `Authorization: Bearer <token>`. */
            token: string;
        };
        /** @description A game as one viewer may see it. */
        View: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            /** @description The `seq` of the last event. */
            version: number;
            /** @description The last event's hash. Keep it, and any rewriting up to it will show. */
            head: components["schemas"]["Hash"];
            /**
             * @description One of `open`, `playing`, `finished`, `aborted`.
             * @enum {string}
             */
            status: "open" | "playing" | "finished" | "aborted";
            /** @description Opaque, and safe in a URL. */
            host: string;
            settings: components["schemas"]["Settings"];
            rated: boolean;
            /** @description Only these may join the host. Null if anyone may. */
            invited: string[] | null;
            /** @description The game that this one plays again. */
            rematchOf: string | null;
            /** @description The league whose fixture this is. */
            league: string | null;
            /** @description The hash of seed 0. It fixes every seed before anyone cuts. */
            commitment: components["schemas"]["Hash"];
            /** @description Shown to the players of an open private game. */
            invite: string | null;
            /** @description In joining order. */
            players: components["schemas"]["Player"][];
            /** @description Null for a spectator. */
            you: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                seat: number | null;
                cards: components["schemas"]["Card"][];
                /** @description What each of your cards can do under this trump. */
                cardInfo: {
                    card: components["schemas"]["Card"];
                    title: string | null;
                    power: string;
                    /** @description Where `power` does not hold under this game's settings. */
                    exception?: string;
                }[];
            } | null;
            /** @description By team. */
            score: number[];
            winner: number | null;
            ended: {
                /**
                 * @description One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
                 * @enum {string}
                 */
                reason: "target" | "resigned" | "timeout" | "aborted" | "expired" | "abandoned";
                seat: number | null;
            } | null;
            /** @description The operator ended it, as `aborted` or `abandoned`. The log cannot show this. */
            closedByOperator: boolean;
            /** @description Where `cuts` is `sealed`, until the lock: who has not sealed. */
            sealing: {
                /** @description In joining order. */
                waitingFor: string[];
                /** @description Null until the table is full. */
                deadline: components["schemas"]["Time"] | null;
                /** @description Set if the deadline passed while the service was down: the timeout waits until then. */
                graceUntil: components["schemas"]["Time"] | null;
            } | null;
            /** @description From the lock until the draw: who has not sent their cut. */
            cutting: {
                /** @description In joining order. */
                waitingFor: string[];
                deadline: components["schemas"]["Time"];
                /** @description Set if the deadline passed while the service was down: the timeout waits until then. */
                graceUntil: components["schemas"]["Time"] | null;
            } | null;
            /** @description Why a full table with sealed cuts was aborted. */
            abort: {
                /**
                 * @description A seal or a cut did not come in time, or someone left the locked table. One of `no-seal`, `no-cut`, `left`.
                 * @enum {string}
                 */
                cause: "no-seal" | "no-cut" | "left";
                /** @description Whose had not come. The operator can also cause this. */
                missing: string[];
            } | null;
            /** @description Null unless playing. */
            hand: components["schemas"]["Hand"] | null;
            lastHand: {
                number: number;
                team: number;
                points: number;
                /**
                 * @description One of `tricks`, `surrender`.
                 * @enum {string}
                 */
                reason: "tricks" | "surrender";
                lastTrick: components["schemas"]["WonTrick"] | null;
            } | null;
            turn: {
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                deadline: components["schemas"]["Time"] | null;
                /** @description Set if the deadline passed while the service was down: the timeout waits until then. */
                graceUntil: components["schemas"]["Time"] | null;
            } | null;
            /** @description Your bets or plays. Empty off turn. */
            legalActions: components["schemas"]["Move"][];
        };
        /** @description Every setting, resolved. `ChosenSettings` says what each means. */
        Settings: {
            /**
             * @description One of `stakes`, `plain`.
             * @enum {string}
             */
            rules: "stakes" | "plain";
            players: number;
            target: number;
            /**
             * @description One of `two-up`, `one-up`.
             * @enum {string}
             */
            deal: "two-up" | "one-up";
            /**
             * @description One of `low`, `high`.
             * @enum {string}
             */
            trumpCourts: "low" | "high";
            playOut: boolean;
            /**
             * @description One of `draw`, `chosen`.
             * @enum {string}
             */
            teams: "draw" | "chosen";
            /**
             * @description One of `private`, `public`.
             * @enum {string}
             */
            visibility: "private" | "public";
            /**
             * @description One of `hand`, `game`.
             * @enum {string}
             */
            reveal: "hand" | "game";
            turnSeconds: number | null;
            /**
             * @description One of `autoplay`, `forfeit`.
             * @enum {string}
             */
            onTimeout: "autoplay" | "forfeit";
            autoLastCard: boolean;
            hints: boolean;
            /**
             * @description One of `open`, `sealed`.
             * @enum {string}
             */
            cuts: "open" | "sealed";
            holidayDays: number | null;
        };
        Player: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            /** @description Null once the player is deleted. */
            name: string | null;
            /** @description Null until the draw. */
            seat: number | null;
            team: number | null;
            bot: ("random" | "casual" | "strong") | null;
            /** @description Registered as a program. The service's own bots have `bot` instead. */
            program: boolean;
            away: boolean;
            holidayUntil: components["schemas"]["Time"] | null;
        };
        Hand: {
            number: number;
            /** @description From 0. Team 0 has the even seats. */
            dealer: number;
            /**
             * @description One of `D`, `H`, `C`, `S`.
             * @enum {string}
             */
            trump: "D" | "H" | "C" | "S";
            /**
             * @description One of `betting`, `tricks`.
             * @enum {string}
             */
            phase: "betting" | "tricks";
            /** @description The betting round, from 1. */
            round: number | null;
            stake: number;
            /** @description The raised stake that waits for an answer. */
            offer: number | null;
            /** @description By seat: cards dealt face up and still held. */
            faceUp: components["schemas"]["Card"][][];
            /** @description By seat: how many cards are still held. */
            cardCounts: number[];
            /** @description The trick in progress, from its lead. */
            trick: components["schemas"]["Play"][];
            /** @description By team. */
            tricksWon: number[];
            lastTrick: components["schemas"]["WonTrick"] | null;
        };
        WonTrick: {
            cards: components["schemas"]["Play"][];
            /** @description From 0. Team 0 has the even seats. */
            winner: number;
            /** @description Why it was won, in words. */
            reason: string;
        };
        /** @description `hash` is SHA-256 of the previous hash, then RFC 8785 JSON of `{seq, type, at, data}`. */
        Event: components["schemas"]["GameCreated"] | components["schemas"]["PlayerJoined"] | components["schemas"]["PlayerLeft"] | components["schemas"]["CutSealed"] | components["schemas"]["TableLocked"] | components["schemas"]["DeckCut"] | components["schemas"]["SeatsDrawn"] | components["schemas"]["HandStarted"] | components["schemas"]["CardsDealt"] | components["schemas"]["TrumpChosen"] | components["schemas"]["BetMade"] | components["schemas"]["CardPlayed"] | components["schemas"]["TrickWon"] | components["schemas"]["HandEnded"] | components["schemas"]["SeatAway"] | components["schemas"]["SeatResumed"] | components["schemas"]["HolidayTaken"] | components["schemas"]["SeedRevealed"] | components["schemas"]["GameEnded"];
        GameCreated: {
            seq: number;
            /** @constant */
            type: "GameCreated";
            at: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description Opaque, and safe in a URL. */
                host: string;
                /** @description As stored. Format 1 leaves out `cuts`, and a `holidayDays` of null. */
                settings: {
                    /**
                     * @description One of `stakes`, `plain`.
                     * @enum {string}
                     */
                    rules: "stakes" | "plain";
                    players: number;
                    target: number;
                    /**
                     * @description One of `two-up`, `one-up`.
                     * @enum {string}
                     */
                    deal: "two-up" | "one-up";
                    /**
                     * @description One of `low`, `high`.
                     * @enum {string}
                     */
                    trumpCourts: "low" | "high";
                    playOut: boolean;
                    /**
                     * @description One of `draw`, `chosen`.
                     * @enum {string}
                     */
                    teams: "draw" | "chosen";
                    /**
                     * @description One of `private`, `public`.
                     * @enum {string}
                     */
                    visibility: "private" | "public";
                    /**
                     * @description One of `hand`, `game`.
                     * @enum {string}
                     */
                    reveal: "hand" | "game";
                    turnSeconds: number | null;
                    /**
                     * @description One of `autoplay`, `forfeit`.
                     * @enum {string}
                     */
                    onTimeout: "autoplay" | "forfeit";
                    autoLastCard: boolean;
                    hints: boolean;
                    /**
                     * @description One of `open`, `sealed`.
                     * @enum {string}
                     */
                    cuts?: "open" | "sealed";
                    holidayDays?: number | null;
                };
                commitment: components["schemas"]["Hash"];
                format: number;
            };
            hash: components["schemas"]["Hash"];
        };
        PlayerJoined: {
            seq: number;
            /** @constant */
            type: "PlayerJoined";
            at: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                player: string;
                team: number | null;
                bot: ("random" | "casual" | "strong") | null;
            };
            hash: components["schemas"]["Hash"];
        };
        PlayerLeft: {
            seq: number;
            /** @constant */
            type: "PlayerLeft";
            at: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                player: string;
            };
            hash: components["schemas"]["Hash"];
        };
        CutSealed: {
            seq: number;
            /** @constant */
            type: "CutSealed";
            at: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                player: string;
                seal: components["schemas"]["Hash"];
            };
            hash: components["schemas"]["Hash"];
        };
        TableLocked: {
            seq: number;
            /** @constant */
            type: "TableLocked";
            at: components["schemas"]["Time"];
            data: Record<string, never>;
            hash: components["schemas"]["Hash"];
        };
        DeckCut: {
            seq: number;
            /** @constant */
            type: "DeckCut";
            at: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                player: string;
                cut: string;
            };
            hash: components["schemas"]["Hash"];
        };
        SeatsDrawn: {
            seq: number;
            /** @constant */
            type: "SeatsDrawn";
            at: components["schemas"]["Time"];
            data: {
                seed: components["schemas"]["Hash"];
                draws: {
                    /** @description Opaque, and safe in a URL. */
                    player: string;
                    card: components["schemas"]["Card"];
                }[];
                seats: string[];
                /** @description From 0. Team 0 has the even seats. */
                dealer: number;
            };
            hash: components["schemas"]["Hash"];
        };
        HandStarted: {
            seq: number;
            /** @constant */
            type: "HandStarted";
            at: components["schemas"]["Time"];
            data: {
                hand: number;
                /** @description From 0. Team 0 has the even seats. */
                dealer: number;
            };
            hash: components["schemas"]["Hash"];
        };
        CardsDealt: {
            seq: number;
            /** @constant */
            type: "CardsDealt";
            at: components["schemas"]["Time"];
            data: {
                deals: {
                    /** @description From 0. Team 0 has the even seats. */
                    seat: number;
                    up: components["schemas"]["Card"][];
                    down: number;
                }[];
            };
            hash: components["schemas"]["Hash"];
            /** @description The face-down cards dealt to you. */
            private?: {
                cards: components["schemas"]["Card"][];
            };
        };
        TrumpChosen: {
            seq: number;
            /** @constant */
            type: "TrumpChosen";
            at: components["schemas"]["Time"];
            data: {
                /**
                 * @description One of `D`, `H`, `C`, `S`.
                 * @enum {string}
                 */
                suit: "D" | "H" | "C" | "S";
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                card: components["schemas"]["Card"];
            };
            hash: components["schemas"]["Hash"];
        };
        BetMade: {
            seq: number;
            /** @constant */
            type: "BetMade";
            at: components["schemas"]["Time"];
            data: {
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                /**
                 * @description One of `pass`, `accept`, `raise`, `surrender`.
                 * @enum {string}
                 */
                bet: "pass" | "accept" | "raise" | "surrender";
                stake: number;
                offer: number | null;
                /**
                 * @description Only on a move that the service chose.
                 * @enum {string}
                 */
                auto?: "timeout" | "away" | "last-card";
            };
            hash: components["schemas"]["Hash"];
        };
        CardPlayed: {
            seq: number;
            /** @constant */
            type: "CardPlayed";
            at: components["schemas"]["Time"];
            data: {
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                card: components["schemas"]["Card"];
                /**
                 * @description Only on a move that the service chose.
                 * @enum {string}
                 */
                auto?: "timeout" | "away" | "last-card";
            };
            hash: components["schemas"]["Hash"];
        };
        TrickWon: {
            seq: number;
            /** @constant */
            type: "TrickWon";
            at: components["schemas"]["Time"];
            data: {
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                card: components["schemas"]["Card"];
            };
            hash: components["schemas"]["Hash"];
        };
        HandEnded: {
            seq: number;
            /** @constant */
            type: "HandEnded";
            at: components["schemas"]["Time"];
            data: {
                hand: number;
                team: number;
                points: number;
                /**
                 * @description One of `tricks`, `surrender`.
                 * @enum {string}
                 */
                reason: "tricks" | "surrender";
                /** @description By team. */
                score: number[];
            };
            hash: components["schemas"]["Hash"];
        };
        SeatAway: {
            seq: number;
            /** @constant */
            type: "SeatAway";
            at: components["schemas"]["Time"];
            data: {
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
            };
            hash: components["schemas"]["Hash"];
        };
        SeatResumed: {
            seq: number;
            /** @constant */
            type: "SeatResumed";
            at: components["schemas"]["Time"];
            data: {
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
            };
            hash: components["schemas"]["Hash"];
        };
        HolidayTaken: {
            seq: number;
            /** @constant */
            type: "HolidayTaken";
            at: components["schemas"]["Time"];
            data: {
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                until: components["schemas"]["Time"];
            };
            hash: components["schemas"]["Hash"];
        };
        SeedRevealed: {
            seq: number;
            /** @constant */
            type: "SeedRevealed";
            at: components["schemas"]["Time"];
            data: {
                hand: number;
                seed: components["schemas"]["Hash"];
            };
            hash: components["schemas"]["Hash"];
        };
        GameEnded: {
            seq: number;
            /** @constant */
            type: "GameEnded";
            at: components["schemas"]["Time"];
            data: {
                winner: number | null;
                /**
                 * @description One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
                 * @enum {string}
                 */
                reason: "target" | "resigned" | "timeout" | "aborted" | "expired" | "abandoned";
                /** @description By team. */
                score: number[];
                seat: number | null;
                /**
                 * @description A seal or a cut did not come in time, or someone left the locked table. One of `no-seal`, `no-cut`, `left`.
                 * @enum {string}
                 */
                cause?: "no-seal" | "no-cut" | "left";
                /** @description Whose had not come. The operator can also cause this. */
                missing?: string[];
            };
            hash: components["schemas"]["Hash"];
        };
        /** @description One of your games. */
        InboxGame: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            /** @description The `seq` of the last event. */
            version: number;
            /**
             * @description One of `open`, `playing`, `finished`, `aborted`.
             * @enum {string}
             */
            status: "open" | "playing" | "finished" | "aborted";
            /** @description Opaque, and safe in a URL. */
            host: string;
            settings: components["schemas"]["Settings"];
            rated: boolean;
            /** @description The league whose fixture this is. */
            league: string | null;
            /** @description By team. */
            score: number[];
            winner: number | null;
            ended: {
                /**
                 * @description One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
                 * @enum {string}
                 */
                reason: "target" | "resigned" | "timeout" | "aborted" | "expired" | "abandoned";
                seat: number | null;
            } | null;
            /** @description The operator ended it, as `aborted` or `abandoned`. The log cannot show this. */
            closedByOperator: boolean;
            /** @description Why a full table with sealed cuts was aborted. */
            abort: {
                /**
                 * @description A seal or a cut did not come in time, or someone left the locked table. One of `no-seal`, `no-cut`, `left`.
                 * @enum {string}
                 */
                cause: "no-seal" | "no-cut" | "left";
                /** @description Whose had not come. The operator can also cause this. */
                missing: string[];
            } | null;
            players: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                /** @description Null once the player is deleted. */
                name: string | null;
                /** @description Null until the draw. */
                seat: number | null;
                team: number | null;
                bot: ("random" | "casual" | "strong") | null;
                /** @description Registered as a program. The service's own bots have `bot` instead. */
                program: boolean;
                away: boolean;
            }[];
            /** @description A host who has called the table off is not among `players`. */
            hostName: string | null;
            /** @description The move is yours, or your seal or cut is `awaited`. */
            yourTurn: boolean;
            /** @description What a full table with sealed cuts still lacks. Its status is `open`. */
            awaited: {
                /**
                 * @description One of `seal`, `cut`.
                 * @enum {string}
                 */
                what: "seal" | "cut";
                /** @description In joining order. */
                from: string[];
            } | null;
            /** @description The game is in play, and the service moves for you. */
            away: boolean;
            turnSeat: number | null;
            /** @description Of the present turn, whoever has it, or of what is `awaited`. */
            deadline: components["schemas"]["Time"] | null;
            /** @description Set if the deadline passed while the service was down: the timeout waits until then. */
            graceUntil: components["schemas"]["Time"] | null;
            /** @description When its last event happened. */
            updatedAt: components["schemas"]["Time"];
        };
        /** @description A public game: one with a free place, in play, or finished. */
        OpenTable: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            version: number;
            /**
             * @description One of `open`, `playing`, `finished`, `aborted`.
             * @enum {string}
             */
            status: "open" | "playing" | "finished" | "aborted";
            /** @description Opaque, and safe in a URL. */
            host: string;
            settings: components["schemas"]["Settings"];
            players: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                /** @description Null once the player is deleted. */
                name: string | null;
                team: number | null;
                bot: ("random" | "casual" | "strong") | null;
                /** @description Registered as a program. The service's own bots have `bot` instead. */
                program: boolean;
            }[];
            freePlaces: number;
            rated: boolean;
            /** @description By team. */
            score: number[];
            winner: number | null;
            createdAt: components["schemas"]["Time"];
            endedAt: components["schemas"]["Time"] | null;
        };
        /** @description Join its game to accept. A fixture's game is not found until one of its players has. */
        Invitation: {
            /** @description Opaque, and safe in a URL. */
            game: string;
            /** @description The host. Null for a fixture. */
            from: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                /** @description Null once the player is deleted. */
                name: string | null;
            } | null;
            league: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                name: string;
            } | null;
            settings: components["schemas"]["Settings"];
            rated: boolean;
            rematchOf: string | null;
            createdAt: components["schemas"]["Time"];
            expiresAt: components["schemas"]["Time"];
        };
        Guest: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            /** @description Null once the player is deleted. */
            name: string | null;
            /**
             * @description One of `seated`, `invited`, `declined`.
             * @enum {string}
             */
            status: "seated" | "invited" | "declined";
        };
        /** @description A player whom you have blocked. */
        Block: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            name: string;
            /** @description When you blocked them. */
            createdAt: components["schemas"]["Time"];
        };
        Profile: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            name: string;
            /** @description Whether they registered as a program. */
            program: boolean;
            /** @description Null before their first rated game. */
            rating: components["schemas"]["Rating"] | null;
            /** @description Over rated games. */
            record: {
                won: number;
                lost: number;
            };
            /** @description The rating after each of their latest 100 rated games, oldest first. */
            history: {
                at: components["schemas"]["Time"];
                value: number;
            }[];
        };
        Rating: {
            /** @description A cautious estimate, which starts from 1000: `1000 + 20 × (mu − 3 × sigma)` in openskill's terms. */
            value: number;
            /** @description The rated games that it rests on. */
            games: number;
            /** @description True with fewer than 10 games. */
            provisional: boolean;
        };
        League: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            name: string;
            /**
             * @description One of `open`, `playing`, `finished`, `cancelled`.
             * @enum {string}
             */
            status: "open" | "playing" | "finished" | "cancelled";
            organiser: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                /** @description Null once the player is deleted. */
                name: string | null;
            };
            /** @description Null unless you organise the league or are in it. */
            invite: string | null;
            settings: components["schemas"]["Settings"];
            rated: boolean;
            meetings: number;
            sitDownSeconds: number;
            createdAt: components["schemas"]["Time"];
            sides: {
                /** @description A side's name. */
                name: string;
                players: string[];
            }[];
            /** @description Those who may replace a player. */
            reserves: string[];
            /** @description By player id. */
            names: {
                [key: string]: string | null;
            };
            /** @description The whole schedule, once the league has started. */
            rounds: {
                number: number;
                begunAt: components["schemas"]["Time"] | null;
                /** @description The side that rests, if there is an odd number. */
                bye: string | null;
                games: components["schemas"]["Fixture"][];
            }[];
            /** @description Best first. */
            standings: components["schemas"]["Standing"][];
            /** @description Oldest first. */
            rulings: components["schemas"]["Ruling"][];
        };
        /** @description One meeting of two sides. */
        Fixture: {
            /** @description Null until its round begins and its players can sit down. A replay has a new one. */
            game: string | null;
            /** @description Whether anyone has sat down. Until then the game is 404. */
            opened: boolean;
            sides: string[];
            /**
             * @description `waiting`: for its players. `needs-ruling`: its game was aborted. One of `scheduled`, `waiting`, `playing`, `finished`, `needs-ruling`.
             * @enum {string}
             */
            status: "scheduled" | "waiting" | "playing" | "finished" | "needs-ruling";
            /** @description For sitting down. Null unless it is `waiting`. */
            deadline: components["schemas"]["Time"] | null;
            result: {
                /** @description Null if both sides lost. */
                winner: string | null;
                /** @description In the order of `sides`. 0 to 0 unless its winner won it at the table. */
                score: number[];
                /**
                 * @description One of `play`, `no-show`, `award`.
                 * @enum {string}
                 */
                by: "play" | "no-show" | "award";
            } | null;
        };
        /** @description Sides rank by wins, then by wins against the sides with as many, then by `pointsFor` less `pointsAgainst`, then by `pointsFor`. */
        Standing: {
            /** @description From 1. Sides that no tie-break parts share one. */
            rank: number;
            /** @description A side's name. */
            side: string;
            played: number;
            won: number;
            lost: number;
            pointsFor: number;
            pointsAgainst: number;
        };
        /** @description A decision that is in no game's log. */
        Ruling: {
            /**
             * @description One of `remove`, `replace`, `award`, `replay`, `cancel`, `no-show`.
             * @enum {string}
             */
            type: "remove" | "replace" | "award" | "replay" | "cancel" | "no-show";
            at: components["schemas"]["Time"];
            round?: number;
            /** @description The winner of an `award`, and the absent side of a `no-show`. */
            side?: string;
            /** @description Who was removed or replaced. */
            player?: string;
            /** @description Who took their place. */
            by?: string;
        };
        HandAudit: {
            hand: number;
            /** @description From 0. Team 0 has the even seats. */
            dealer: number;
            /**
             * @description One of `D`, `H`, `C`, `S`.
             * @enum {string}
             */
            trump: "D" | "H" | "C" | "S";
            seed: components["schemas"]["Hash"];
            /** @description All 48, from the top. */
            deck: components["schemas"]["Card"][];
            /** @description By seat, in the order received. */
            dealt: components["schemas"]["Card"][][];
            bets: {
                round: number;
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                /**
                 * @description One of `pass`, `accept`, `raise`, `surrender`.
                 * @enum {string}
                 */
                bet: "pass" | "accept" | "raise" | "surrender";
                stake: number;
                offer: number | null;
            }[];
            tricks: components["schemas"]["WonTrick"][];
            /** @description Cards played to a trick that the game's end cut short. */
            unfinishedTrick: components["schemas"]["Play"][];
            /** @description The events that are moves made for a late or absent player. */
            autoplayed: {
                seq: number;
                /** @description From 0. Team 0 has the even seats. */
                seat: number;
                /**
                 * @description One of `timeout`, `away`, `last-card`.
                 * @enum {string}
                 */
                auto: "timeout" | "away" | "last-card";
            }[];
            /** @description Null for a hand that was cut short. */
            result: {
                hand: number;
                team: number;
                points: number;
                /**
                 * @description One of `tricks`, `surrender`.
                 * @enum {string}
                 */
                reason: "tricks" | "surrender";
                /** @description By team. */
                score: number[];
            } | null;
            /** @description Whether this hand's events hold when it is played again from its committed seed. */
            verified: boolean;
        };
        Plan: {
            /** @description The present hand. Null unless the game is in play. */
            hand: number | null;
            /** @description As they were put. Empty if you have no plan for this hand. */
            steps: components["schemas"]["PlanStep"][];
            /** @description The moves made for you in the last hand that you planned for, oldest first. */
            played: {
                /** @description Of the move's event. */
                seq: number;
                action: components["schemas"]["Move"];
            }[];
        };
        PlanStep: {
            action: components["schemas"]["Move"];
            /**
             * @description One of `takes`, `leading`, `partner-winning`, `opponent-winning`.
             * @enum {string}
             */
            if?: "takes" | "leading" | "partner-winning" | "opponent-winning";
            trick?: number;
            round?: number;
            upTo?: number;
        };
        Holiday: {
            /** @description Null if you are not on holiday. `games` is then empty. */
            until: components["schemas"]["Time"] | null;
            /** @description A page may be short, or empty, and still have a `next`. */
            games: components["schemas"]["HolidayGame"][];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        /** @description What one game in play grants. */
        HolidayGame: {
            /** @description Opaque, and safe in a URL. */
            game: string;
            /** @description When your holiday in this game ends. Null if none is running. */
            until: components["schemas"]["Time"] | null;
            /** @description Null if the game grants it all. `pending`: it will be asked in a moment. `no-days-left` and `no-holidays-left`: its allowance goes no further, or cannot shorten it. `away`: the service plays for you. `came-back`: you resumed there meanwhile. `own-holiday`: you have since taken a shorter one there. `holidays-off`: its `holidayDays` is 0, so your clock runs on. */
            reason: ("pending" | "no-days-left" | "no-holidays-left" | "away" | "came-back" | "own-holiday" | "holidays-off") | null;
            players: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                /** @description Null once the player is deleted. */
                name: string | null;
                bot: ("random" | "casual" | "strong") | null;
                /** @description Registered as a program. The service's own bots have `bot` instead. */
                program: boolean;
            }[];
        };
        Remark: {
            /** @description Any remark's id works as `after`. */
            id: string;
            /** @description Opaque, and safe in a URL. */
            player: string;
            text: string;
            at: components["schemas"]["Time"];
        };
        Channel: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            /**
             * @description One of `webhook`, `discord`, `slack`, `ntfy`, `push`, `email`.
             * @enum {string}
             */
            type: "webhook" | "discord" | "slack" | "ntfy" | "push" | "email";
            /** @description Masked, since such a URL is often a password. An email address is shown whole. */
            url: string;
            label: string | null;
            /** @description A push channel that this request's token made, and ends with. */
            current: boolean;
            events: ("turn" | "reminder" | "timeout" | "game-started" | "game-ended" | "talk")[];
            /** @description Null except for `email`, which is sent notifications only while `confirmed`. */
            confirmation: ("waiting" | "expired" | "confirmed" | "unsubscribed") | null;
            /** @description The receiver is gone, or refused 3 messages in a row. A test that arrives mends it. */
            disabled: boolean;
            /** @description The receiver answered 429, hung or keeps failing, so all waits until then. */
            pausedUntil: components["schemas"]["Time"] | null;
            /** @description The last attempt, if it failed. `error` is as in a delivery. */
            failure: {
                at: components["schemas"]["Time"];
                httpStatus: number | null;
                error: string | null;
            } | null;
            createdAt: components["schemas"]["Time"];
        };
        Delivery: {
            /** @description The `webhook-id`. */
            id: string;
            /**
             * @description One of `turn`, `reminder`, `timeout`, `game-started`, `game-ended`, `talk`, `test`, `holiday`, `removed`, `invited`, `declined`, `confirmation`.
             * @enum {string}
             */
            type: "turn" | "reminder" | "timeout" | "game-started" | "game-ended" | "talk" | "test" | "holiday" | "removed" | "invited" | "declined" | "confirmation";
            game: string | null;
            createdAt: components["schemas"]["Time"];
            /**
             * @description `dropped` if the game had moved past it before it could be delivered. One of `pending`, `delivered`, `failed`, `dropped`.
             * @enum {string}
             */
            status: "pending" | "delivered" | "failed" | "dropped";
            attempts: number;
            lastAttemptAt: components["schemas"]["Time"] | null;
            nextAttemptAt: components["schemas"]["Time"] | null;
            /** @description The receiver's last answer. Null for email. */
            httpStatus: number | null;
            /** @description Why the last attempt failed, in the language asked for. One stored before there were languages stays in English. */
            error: string | null;
        };
        /** @description The move has passed to you, or a full table waits for your seal or cut. */
        TurnPayload: {
            /** @constant */
            type: "turn";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
                deadline: components["schemas"]["Time"] | null;
            };
        };
        /** @description A quarter of your time is left. */
        ReminderPayload: {
            /** @constant */
            type: "reminder";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
                /** @description Including grace. */
                deadline: components["schemas"]["Time"];
            };
        };
        /** @description The service moved for you. */
        TimeoutPayload: {
            /** @constant */
            type: "timeout";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
                actions: components["schemas"]["Move"][];
                /** @description It now plays your seat until you resume. */
                away: boolean;
            };
        };
        /** @description The seats are drawn, and play begins. */
        GameStartedPayload: {
            /** @constant */
            type: "game-started";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
            };
        };
        /** @description The game is over, however it ended. */
        GameEndedPayload: {
            /** @constant */
            type: "game-ended";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
                winner: number | null;
                /**
                 * @description One of `target`, `resigned`, `timeout`, `aborted`, `expired`, `abandoned`.
                 * @enum {string}
                 */
                reason: "target" | "resigned" | "timeout" | "aborted" | "expired" | "abandoned";
                /** @description By team. */
                score: number[];
                /** @description The operator ended it. `reason` is then `abandoned`, or `aborted` for an open table. */
                closedByOperator: boolean;
            };
        };
        /** @description Someone else spoke. */
        TalkPayload: {
            /** @constant */
            type: "talk";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
                /** @description Opaque, and safe in a URL. */
                from: string;
                text: string;
            };
        };
        /** @description Someone else took a holiday. */
        HolidayPayload: {
            /** @constant */
            type: "holiday";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
                /** @description Opaque, and safe in a URL. */
                from: string;
                until: components["schemas"]["Time"];
            };
        };
        /** @description The host removed you from the table. */
        RemovedPayload: {
            /** @constant */
            type: "removed";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
            };
        };
        /** @description You are invited to a table. Join it to accept. */
        InvitedPayload: {
            /** @constant */
            type: "invited";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description 0 for a fixture, which has no table until one of its players joins. */
                version: number;
                /** @description The table's link, or for a fixture its league's. */
                url: string;
                /** @description The host. Null for a fixture. */
                from: string | null;
                league: string | null;
                rated: boolean;
                rematchOf: string | null;
                expiresAt: components["schemas"]["Time"];
            };
        };
        /** @description Someone declined your invitation. */
        DeclinedPayload: {
            /** @constant */
            type: "declined";
            timestamp: components["schemas"]["Time"];
            data: {
                /** @description Opaque, and safe in a URL. */
                game: string;
                /** @description The channel's owner. */
                player: string;
                /** @description The game's, when this happened. */
                version: number;
                /** @description The table's link. */
                url: string;
                /** @description Opaque, and safe in a URL. */
                from: string;
            };
        };
        /** @description You asked for a test. */
        TestPayload: {
            /** @constant */
            type: "test";
            timestamp: components["schemas"]["Time"];
            data: {
                game: null;
                /** @description The channel's owner. */
                player: string;
                version: null;
                /** @description The table's link. */
                url: string;
            };
        };
        /** @description What the WebSocket sends. It holds no card, name or talk: fetch those over HTTP. */
        ServerFrame: {
            /** @constant */
            type: "game";
            game: string;
            version: number;
        } | {
            /** @constant */
            type: "talk";
            game: string;
        } | {
            /** @constant */
            type: "inbox";
            game: string | null;
        } | {
            /** @constant */
            type: "pong";
        } | {
            /** @constant */
            type: "error";
            /**
             * @description Stable: branch on this. One of `invalid-request`, `unauthenticated`, `not-seated`, `not-host`, `bad-invite`, `bad-signup-code`, `hints-off`, `banned`, `not-invited`, `blocked`, `not-organiser`, `player-banned`, `not-found`, `method-not-allowed`, `stale-version`, `not-your-turn`, `table-full`, `team-full`, `side-full`, `already-cut`, `already-sealed`, `not-locked`, `wrong-status`, `not-revealed`, `wrong-hand`, `game-closed`, `too-large`, `card-not-held`, `devil-first-lead`, `illegal-action`, `seal-required`, `bad-cut`, `key-reused`, `limit-reached`, `internal`, `unavailable`.
             * @enum {string}
             */
            code: "invalid-request" | "unauthenticated" | "not-seated" | "not-host" | "bad-invite" | "bad-signup-code" | "hints-off" | "banned" | "not-invited" | "blocked" | "not-organiser" | "player-banned" | "not-found" | "method-not-allowed" | "stale-version" | "not-your-turn" | "table-full" | "team-full" | "side-full" | "already-cut" | "already-sealed" | "not-locked" | "wrong-status" | "not-revealed" | "wrong-hand" | "game-closed" | "too-large" | "card-not-held" | "devil-first-lead" | "illegal-action" | "seal-required" | "bad-cut" | "key-reused" | "limit-reached" | "internal" | "unavailable";
            game: string | null;
            detail: string;
        };
        Play: {
            /** @description From 0. Team 0 has the even seats. */
            seat: number;
            card: components["schemas"]["Card"];
        };
        /** @description A bet or a card, ready to post as an action. */
        Move: {
            /**
             * @description One of `pass`, `accept`, `raise`, `surrender`, `play`.
             * @enum {string}
             */
            type: "pass" | "accept" | "raise" | "surrender" | "play";
            card?: components["schemas"]["Card"];
        } & ({
            /** @enum {string} */
            type: "pass" | "accept" | "raise" | "surrender";
        } | {
            /** @constant */
            type: "play";
            card: components["schemas"]["Card"];
        });
        /**
         * @description Rank, then suit: `JH` is the Jack of Hearts, `TS` the 10 of Spades.
         * @enum {string}
         */
        Card: "2D" | "2H" | "2C" | "2S" | "3D" | "3H" | "3C" | "3S" | "4D" | "4H" | "4C" | "4S" | "5D" | "5H" | "5C" | "5S" | "6D" | "6H" | "6C" | "6S" | "7D" | "7H" | "7C" | "7S" | "8D" | "8H" | "8C" | "8S" | "9D" | "9H" | "9C" | "9S" | "TD" | "TH" | "TC" | "TS" | "JD" | "JH" | "JC" | "JS" | "QD" | "QH" | "QC" | "QS" | "KD" | "KH" | "KC" | "KS";
        /** @description SHA-256, in lower-case hex. */
        Hash: string;
        /** Format: date-time */
        Time: string;
        /** @description RFC 9457. A 4xx changed nothing. After a 5xx the outcome is unknown. */
        Problem: {
            status: number;
            title: string;
            /** @description What went wrong and what to do, in words. */
            detail: string;
            /**
             * @description Stable: branch on this. One of `invalid-request`, `unauthenticated`, `not-seated`, `not-host`, `bad-invite`, `bad-signup-code`, `hints-off`, `banned`, `not-invited`, `blocked`, `not-organiser`, `player-banned`, `not-found`, `method-not-allowed`, `stale-version`, `not-your-turn`, `table-full`, `team-full`, `side-full`, `already-cut`, `already-sealed`, `not-locked`, `wrong-status`, `not-revealed`, `wrong-hand`, `game-closed`, `too-large`, `card-not-held`, `devil-first-lead`, `illegal-action`, `seal-required`, `bad-cut`, `key-reused`, `limit-reached`, `internal`, `unavailable`.
             * @enum {string}
             */
            code: "invalid-request" | "unauthenticated" | "not-seated" | "not-host" | "bad-invite" | "bad-signup-code" | "hints-off" | "banned" | "not-invited" | "blocked" | "not-organiser" | "player-banned" | "not-found" | "method-not-allowed" | "stale-version" | "not-your-turn" | "table-full" | "team-full" | "side-full" | "already-cut" | "already-sealed" | "not-locked" | "wrong-status" | "not-revealed" | "wrong-hand" | "game-closed" | "too-large" | "card-not-held" | "devil-first-lead" | "illegal-action" | "seal-required" | "bad-cut" | "key-reused" | "limit-reached" | "internal" | "unavailable";
            /** @description With `invalid-request`. */
            errors?: {
                field: string;
                message: string;
            }[];
            /** @description The current version, with `stale-version`. */
            version?: number;
            /** @description With `card-not-held`, `devil-first-lead` and `illegal-action`. */
            legalActions?: components["schemas"]["Move"][];
            /**
             * @description With `not-found`, to the holder of a private table's invite: why it is shut.
             * @enum {string}
             */
            closed?: "full" | "aborted" | "expired";
            /** @description With `internal`: give it to the operator. */
            requestId?: string;
        };
        RegisterReply: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            name: string;
            /** @description Whether you registered as a program. It never changes. */
            program: boolean;
            /** @description Of your notifications, which are in English while it is null. Replies follow `Accept-Language`. */
            language: ("en" | "de") | null;
            /** @description Shown only here. Send it as `Authorization: Bearer <token>`. */
            token: string;
            /** @description Shown only here. It signs in when every token is lost. */
            recoveryCode: string;
        };
        MakeSignInLinkReply: {
            /** @description Shown only here. `POST /v1/tokens/by-link` takes it. */
            link: string;
            /** @description The same, as an address at the web table. */
            url: string;
            expiresAt: components["schemas"]["Time"];
        };
        ListTokensReply: {
            tokens: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                label: string | null;
                createdAt: components["schemas"]["Time"];
                /** @description Whether this request was made with it. */
                current: boolean;
            }[];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        ReplaceRecoveryCodeReply: {
            /** @description Shown only here. It signs in when every token is lost. */
            recoveryCode: string;
        };
        ListEventsReply: {
            events: components["schemas"]["Event"][];
            /** @description By player id. */
            names: {
                [key: string]: string | null;
            };
            /** @description Send as `after`. Null on the last page. */
            next: number | null;
            /** @description On the last page, if you asked for it. */
            view?: components["schemas"]["View"];
        };
        ListMyGamesReply: {
            games: components["schemas"]["InboxGame"][];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        ListOpenTablesReply: {
            games: components["schemas"]["OpenTable"][];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        ListInvitationsReply: {
            invitations: components["schemas"]["Invitation"][];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        ListGuestsReply: {
            guests: components["schemas"]["Guest"][];
        };
        ListBlocksReply: {
            blocks: components["schemas"]["Block"][];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        ListRatingsReply: {
            players: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                name: string;
                /** @description Whether they registered as a program. */
                program: boolean;
                rating: components["schemas"]["Rating"];
            }[];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        GetStandingsReply: string;
        ListMyLeaguesReply: {
            leagues: {
                /** @description Opaque, and safe in a URL. */
                id: string;
                name: string;
                /**
                 * @description One of `open`, `playing`, `finished`, `cancelled`.
                 * @enum {string}
                 */
                status: "open" | "playing" | "finished" | "cancelled";
                /** @description Opaque, and safe in a URL. */
                organiser: string;
            }[];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        GetReceiptReply: {
            /** @description A C2SP signed note, in Ed25519. Its text is four lines: `karnoffel receipt v1`, the game's id, its version and its head. */
            note: string;
        };
        GetHintReply: {
            action: components["schemas"]["Move"];
            reason: string;
            /** @description The chance that your team takes three tricks after `action`, if nobody surrenders. */
            winChance: number;
            /**
             * @description The bot that `winChance` takes to play on in every seat, yours too. It is `strong`, whoever sits there. One of `random`, `casual`, `strong`.
             * @enum {string}
             */
            assumes: "random" | "casual" | "strong";
            /** @description The version that it was worked out for. */
            version: number;
        };
        ListTalkReply: {
            messages: components["schemas"]["Remark"][];
            /** @description Earlier remarks that the operator has removed, if any. Drop any that you show. */
            removed?: string[];
            /** @description By player id. */
            names: {
                [key: string]: string | null;
            };
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
            /** @description Poll with this as `after`, to pass what was left out. Null if nothing was new. */
            last: string | null;
        };
        AddChannelReply: {
            /** @description Opaque, and safe in a URL. */
            id: string;
            /**
             * @description One of `webhook`, `discord`, `slack`, `ntfy`, `push`, `email`.
             * @enum {string}
             */
            type: "webhook" | "discord" | "slack" | "ntfy" | "push" | "email";
            /** @description Masked, since such a URL is often a password. An email address is shown whole. */
            url: string;
            label: string | null;
            /** @description A push channel that this request's token made, and ends with. */
            current: boolean;
            events: ("turn" | "reminder" | "timeout" | "game-started" | "game-ended" | "talk")[];
            /** @description Null except for `email`, which is sent notifications only while `confirmed`. */
            confirmation: ("waiting" | "expired" | "confirmed" | "unsubscribed") | null;
            /** @description The receiver is gone, or refused 3 messages in a row. A test that arrives mends it. */
            disabled: boolean;
            /** @description The receiver answered 429, hung or keeps failing, so all waits until then. */
            pausedUntil: components["schemas"]["Time"] | null;
            /** @description The last attempt, if it failed. `error` is as in a delivery. */
            failure: {
                at: components["schemas"]["Time"];
                httpStatus: number | null;
                error: string | null;
            } | null;
            createdAt: components["schemas"]["Time"];
            /** @description A webhook's signing secret. Shown only here. */
            secret: string | null;
        };
        ListChannelsReply: {
            channels: components["schemas"]["Channel"][];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        ListDeliveriesReply: {
            deliveries: components["schemas"]["Delivery"][];
            /** @description Send as `after`. Null on the last page. */
            next: string | null;
        };
        ShowConfirmationReply: string;
        GetHealthReply: {
            /**
             * @description One of `ok`.
             * @enum {string}
             */
            status: "ok";
        };
        GetServiceReply: {
            /** @description The release that is running, as `karnoffel --version` gives it. */
            version: string;
            publicUrl: string;
            /** @description Where to open a WebSocket, which takes each `ClientFrame` and sends each `ServerFrame`. */
            liveUrl: string;
            /** @description The `applicationServerKey` for Web Push. */
            vapidPublicKey: string | null;
            /** @description Checks receipts: `<name>+<key id in hex>+<base64 of 0x01 and the public key>`. */
            receiptKey: string;
            signupCodeRequired: boolean;
            /** @description Those that can be added here. */
            channelTypes: ("webhook" | "discord" | "slack" | "ntfy" | "push" | "email")[];
            /** @description For `Accept-Language`, and a player's `language`. */
            languages: ("en" | "de")[];
            limits: {
                bodyBytes: number;
                itemsPerPage: number;
                nameLength: number;
                labelLength: number;
                tokensPerPlayer: number;
                signInLinksPerPlayer: number;
                signInLinkSeconds: number;
                cutLength: number;
                openTablesPerPlayer: number;
                joinsPerPlayerAtTable: number;
                joinsPerTable: number;
                botsPerTable: number;
                resumesPerHand: number;
                eventsPerPage: number;
                holidayDays: number;
                holidaysPerGame: number;
                gamesPerPlayer: number;
                guestsPerTable: number;
                invitationsPerGuest: number;
                invitationsPerHost: number;
                invitationsPerPair: number;
                blocksPerPlayer: number;
                provisionalGames: number;
                ratingHistory: number;
                leagueNameLength: number;
                sideNameLength: number;
                sidesPerLeague: number;
                reservesPerLeague: number;
                rulingsPerLeague: number;
                roundsAtOnce: number;
                leaguesPerPlayer: number;
                leaguesPerOrganiser: number;
                leaguesPerPage: number;
                leagueChangesPerMinute: number;
                largeLeagueGames: number;
                largeLeagueReadsPerMinute: number;
                hintsPerMinute: number;
                planSteps: number;
                plansPerMinute: number;
                holidayDaysAhead: number;
                holidayChangesPerMinute: number;
                holidayGamesPerPage: number;
                talkLength: number;
                talkPerMinute: number;
                speakersPerRequest: number;
                blockedRemarksPerRequest: number;
                socketIdleSeconds: number;
                socketLifeSeconds: number;
                frameBytes: number;
                framesPerMinute: number;
                subscriptionsPerSocket: number;
                socketsPerPlayer: number;
                spectatorsPerGame: number;
                channelsPerPlayer: number;
                channelLabelLength: number;
                urlLength: number;
                deliveriesKept: number;
                deliveriesWaiting: number;
                testsPerMinute: number;
                emailTestsPerPlayerPerDay: number;
                confirmationsPerAddressPerDay: number;
                confirmationsPerPlayerPerDay: number;
                confirmationsPerDomainPerDay: number;
                confirmationLinkSeconds: number;
                talkMailSeconds: number;
            };
        };
        GetRulesReply: {
            presets: {
                stakes: components["schemas"]["Settings"];
                plain: components["schemas"]["Settings"];
            };
            targets: {
                stakes: {
                    min: number;
                    max: number;
                    step: number;
                };
                plain: {
                    min: number;
                    max: number;
                    step: number;
                };
            };
            /** @description Low to high. */
            ranks: string[];
            suits: {
                /**
                 * @description One of `D`, `H`, `C`, `S`.
                 * @enum {string}
                 */
                suit: "D" | "H" | "C" | "S";
                french: string;
                german: string;
            }[];
            /** @description The cards of the trump suit that have power, strongest first. */
            titles: {
                rank: string;
                title: string;
                power: string;
                /** @description Where `power` does not hold with `trumpCourts: low`. */
                exception?: string;
            }[];
        };
        JudgeTrickReply: {
            /** @description An index into `cards`. */
            winner: number;
            card: components["schemas"]["Card"];
            reason: string;
        };
        GetDescriptionReply: string;
        GetTableReply: string;
        GetDocsReply: string;
        /** @description A type added after your client was written. Pass over it. */
        UnknownEvent: {
            seq: number;
            type: string;
            at: components["schemas"]["Time"];
            data: Record<string, never>;
            hash: components["schemas"]["Hash"];
        };
    };
    responses: {
        /** @description `invalid-request`: not JSON, or not the schema. `errors` names each field. */
        "invalid-request": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                /**
                 * @example {
                 *       "status": 400,
                 *       "title": "Bad Request",
                 *       "code": "invalid-request",
                 *       "detail": "Correct this and send it again. players: must be 2, 4, 6 or 8.",
                 *       "errors": [
                 *         {
                 *           "field": "players",
                 *           "message": "must be 2, 4, 6 or 8"
                 *         }
                 *       ]
                 *     }
                 */
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unauthenticated`: a missing or bad token, or a wrong recovery code. */
        unauthenticated: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `too-large`: the body is over 16 KiB. */
        "too-large": {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `internal`: a bug. The outcome is unknown. */
        internal: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description `unavailable`: the store is busy. The outcome is unknown. See `Retry-After`. */
        unavailable: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/problem+json": components["schemas"]["Problem"];
            };
        };
        /** @description On AWS, API Gateway's own 429 or 5xx, which has no `code`. Try again later. */
        gateway: {
            headers: {
                [name: string]: unknown;
            };
            content?: never;
        };
    };
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    register: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Anna"
                 *     }
                 */
                "application/json": components["schemas"]["RegisterRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "4kq0x7m2vd9e1hbt6wza",
                     *       "name": "Anna",
                     *       "program": false,
                     *       "language": null,
                     *       "token": "4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet",
                     *       "recoveryCode": "exam-p1ec-0dee-xamp-1ec0-deex-amp1-ec0d"
                     *     }
                     */
                    "application/json": components["schemas"]["RegisterReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `bad-signup-code` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "4kq0x7m2vd9e1hbt6wza",
                     *       "name": "Anna",
                     *       "program": false,
                     *       "language": null
                     *     }
                     */
                    "application/json": components["schemas"]["Me"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    deleteMe: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    rename: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Anna"
                 *     }
                 */
                "application/json": components["schemas"]["RenameRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "4kq0x7m2vd9e1hbt6wza",
                     *       "name": "Anna",
                     *       "program": false,
                     *       "language": null
                     *     }
                     */
                    "application/json": components["schemas"]["Me"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    signIn: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "player": "4kq0x7m2vd9e1hbt6wza",
                 *       "recoveryCode": "exam-p1ec-0dee-xamp-1ec0-deex-amp1-ec0d",
                 *       "label": "phone"
                 *     }
                 */
                "application/json": components["schemas"]["SignInRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "9bd2k6tq0zh4xw7e1mcs",
                     *       "token": "4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet"
                     *     }
                     */
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `player-banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listTokens: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "tokens": [
                     *         {
                     *           "id": "9bd2k6tq0zh4xw7e1mcs",
                     *           "label": "phone",
                     *           "createdAt": "2027-01-02T10:00:00.000Z",
                     *           "current": true
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListTokensReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    addToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "label": "phone"
                 *     }
                 */
                "application/json": components["schemas"]["AddTokenRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "9bd2k6tq0zh4xw7e1mcs",
                     *       "token": "4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet"
                     *     }
                     */
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    endOtherTokens: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    makeSignInLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "label": "phone"
                 *     }
                 */
                "application/json": components["schemas"]["MakeSignInLinkRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "link": "4kq0x7m2vd9e1hbt6wza_examp1e11nkexamp1e11nkexamp1e11n",
                     *       "url": "https://cards.example.org/#/sign-in?link=4kq0x7m2vd9e1hbt6wza_examp1e11nkexamp1e11nkexamp1e11n",
                     *       "expiresAt": "2027-01-02T10:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["MakeSignInLinkReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    signInByLink: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "link": "4kq0x7m2vd9e1hbt6wza_examp1e11nkexamp1e11nkexamp1e11n"
                 *     }
                 */
                "application/json": components["schemas"]["SignInByLinkRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "9bd2k6tq0zh4xw7e1mcs",
                     *       "token": "4kq0x7m2vd9e1hbt6wza_exampletokenexampletokenexamplet"
                     *     }
                     */
                    "application/json": components["schemas"]["NewToken"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    endToken: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    replaceRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "recoveryCode": "exam-p1ec-0dee-xamp-1ec0-deex-amp1-ec0d",
                 *       "keepUntilConfirmed": true
                 *     }
                 */
                "application/json": components["schemas"]["ReplaceRecoveryCodeRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "recoveryCode": "an0t-hera-n0th-eran-0the-ran0-ther-an0t"
                     *     }
                     */
                    "application/json": components["schemas"]["ReplaceRecoveryCodeReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    confirmRecoveryCode: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "recoveryCode": "an0t-hera-n0th-eran-0the-ran0-ther-an0t"
                 *     }
                 */
                "application/json": components["schemas"]["ConfirmRecoveryCodeRequest"];
            };
        };
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listOpenTables: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
                /** @description Only games with these cuts. The default is `open` for open tables, and otherwise all. */
                cuts?: "open" | "sealed";
                /** @description Which list. The default is `open`. */
                status?: "open" | "playing" | "finished";
                /** @description With `status=finished`: only this player's games. A deleted player has none. */
                player?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": [
                     *         {
                     *           "id": "t5e9w2hz7bq4c0nxk6dj",
                     *           "version": 2,
                     *           "status": "open",
                     *           "host": "4kq0x7m2vd9e1hbt6wza",
                     *           "settings": {
                     *             "rules": "stakes",
                     *             "players": 2,
                     *             "target": 21,
                     *             "deal": "two-up",
                     *             "trumpCourts": "low",
                     *             "playOut": false,
                     *             "teams": "draw",
                     *             "visibility": "public",
                     *             "reveal": "hand",
                     *             "turnSeconds": 259200,
                     *             "onTimeout": "autoplay",
                     *             "autoLastCard": true,
                     *             "hints": false,
                     *             "cuts": "open",
                     *             "holidayDays": null
                     *           },
                     *           "players": [
                     *             {
                     *               "id": "4kq0x7m2vd9e1hbt6wza",
                     *               "name": "Anna",
                     *               "team": null,
                     *               "bot": null,
                     *               "program": false
                     *             }
                     *           ],
                     *           "freePlaces": 1,
                     *           "rated": false,
                     *           "score": [
                     *             0,
                     *             0
                     *           ],
                     *           "winner": null,
                     *           "endedAt": null,
                     *           "createdAt": "2027-01-02T10:00:00.000Z"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListOpenTablesReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    createGame: {
        parameters: {
            query?: never;
            header?: {
                /** @description With the same key and body you get the same thing again, never a second. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "players": 2,
                 *       "target": 21
                 *     }
                 */
                "application/json": components["schemas"]["ChosenSettings"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    /** @description `true` if this was a retry. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "t5e9w2hz7bq4c0nxk6dj",
                     *       "version": 2,
                     *       "head": "6f8c4fc18421fba41b48ed693b597573ae8a1ed0f0ffbcc420103bd5ef291d87",
                     *       "status": "open",
                     *       "host": "4kq0x7m2vd9e1hbt6wza",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 2,
                     *         "target": 21,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "draw",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "commitment": "652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6",
                     *       "invite": "exampleinviteexampleinviteexampl",
                     *       "players": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "seat": null,
                     *           "team": null,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         }
                     *       ],
                     *       "you": {
                     *         "id": "4kq0x7m2vd9e1hbt6wza",
                     *         "seat": null,
                     *         "cards": [],
                     *         "cardInfo": []
                     *       },
                     *       "score": [
                     *         0,
                     *         0
                     *       ],
                     *       "winner": null,
                     *       "ended": null,
                     *       "closedByOperator": false,
                     *       "sealing": null,
                     *       "cutting": null,
                     *       "abort": null,
                     *       "hand": null,
                     *       "lastHand": null,
                     *       "turn": null,
                     *       "legalActions": [],
                     *       "rated": false,
                     *       "invited": null,
                     *       "rematchOf": null,
                     *       "league": null
                     *     }
                     */
                    "application/json": components["schemas"]["View"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `blocked` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getGame: {
        parameters: {
            query?: {
                /** @description Shows an open private game to the invite's holder. */
                invite?: string;
            };
            header?: {
                /** @description The `ETag` of the reply that you have. If it still holds, you get 304. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "t5e9w2hz7bq4c0nxk6dj",
                     *       "version": 10,
                     *       "head": "b5f99e463be7a6c9d3c7f08c55e0e64b7422c6688b8bd7772197341f61f2d9ce",
                     *       "status": "playing",
                     *       "host": "4kq0x7m2vd9e1hbt6wza",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 2,
                     *         "target": 21,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "draw",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "commitment": "652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6",
                     *       "invite": null,
                     *       "players": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "seat": 1,
                     *           "team": 1,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         },
                     *         {
                     *           "id": "r83ncy5jf2p0sg7dm1ve",
                     *           "name": "Bert",
                     *           "seat": 0,
                     *           "team": 0,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         }
                     *       ],
                     *       "you": {
                     *         "id": "4kq0x7m2vd9e1hbt6wza",
                     *         "seat": 1,
                     *         "cards": [
                     *           "QH",
                     *           "KD"
                     *         ],
                     *         "cardInfo": [
                     *           {
                     *             "card": "QH",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           },
                     *           {
                     *             "card": "KD",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           }
                     *         ]
                     *       },
                     *       "score": [
                     *         0,
                     *         0
                     *       ],
                     *       "winner": null,
                     *       "ended": null,
                     *       "closedByOperator": false,
                     *       "sealing": null,
                     *       "cutting": null,
                     *       "abort": null,
                     *       "hand": {
                     *         "number": 1,
                     *         "dealer": 1,
                     *         "trump": "S",
                     *         "phase": "betting",
                     *         "round": 1,
                     *         "stake": 4,
                     *         "offer": 7,
                     *         "faceUp": [
                     *           [
                     *             "QS",
                     *             "3H"
                     *           ],
                     *           [
                     *             "QH",
                     *             "KD"
                     *           ]
                     *         ],
                     *         "cardCounts": [
                     *           2,
                     *           2
                     *         ],
                     *         "trick": [],
                     *         "tricksWon": [
                     *           0,
                     *           0
                     *         ],
                     *         "lastTrick": null
                     *       },
                     *       "lastHand": null,
                     *       "turn": {
                     *         "seat": 1,
                     *         "deadline": "2027-01-05T10:00:00.000Z",
                     *         "graceUntil": null
                     *       },
                     *       "legalActions": [
                     *         {
                     *           "type": "accept"
                     *         },
                     *         {
                     *           "type": "raise"
                     *         },
                     *         {
                     *           "type": "surrender"
                     *         }
                     *       ],
                     *       "rated": false,
                     *       "invited": null,
                     *       "rematchOf": null,
                     *       "league": null
                     *     }
                     */
                    "application/json": components["schemas"]["View"];
                };
            };
            /** @description It has not changed. */
            304: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    joinGame: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "invite": "exampleinviteexampleinviteexampl",
                 *       "cut": "c0ffee 1426"
                 *     }
                 */
                "application/json": components["schemas"]["JoinGameRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "t5e9w2hz7bq4c0nxk6dj",
                     *       "version": 9,
                     *       "head": "56005d19503115588468da6c79622c9796f0049fa4f17a3f4792d711f365970a",
                     *       "status": "playing",
                     *       "host": "4kq0x7m2vd9e1hbt6wza",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 2,
                     *         "target": 21,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "draw",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "commitment": "652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6",
                     *       "invite": null,
                     *       "players": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "seat": 1,
                     *           "team": 1,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         },
                     *         {
                     *           "id": "r83ncy5jf2p0sg7dm1ve",
                     *           "name": "Bert",
                     *           "seat": 0,
                     *           "team": 0,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         }
                     *       ],
                     *       "you": {
                     *         "id": "r83ncy5jf2p0sg7dm1ve",
                     *         "seat": 0,
                     *         "cards": [
                     *           "QS",
                     *           "3H"
                     *         ],
                     *         "cardInfo": [
                     *           {
                     *             "card": "QS",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           },
                     *           {
                     *             "card": "3H",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           }
                     *         ]
                     *       },
                     *       "score": [
                     *         0,
                     *         0
                     *       ],
                     *       "winner": null,
                     *       "ended": null,
                     *       "closedByOperator": false,
                     *       "sealing": null,
                     *       "cutting": null,
                     *       "abort": null,
                     *       "hand": {
                     *         "number": 1,
                     *         "dealer": 1,
                     *         "trump": "S",
                     *         "phase": "betting",
                     *         "round": 1,
                     *         "stake": 4,
                     *         "offer": null,
                     *         "faceUp": [
                     *           [
                     *             "QS",
                     *             "3H"
                     *           ],
                     *           [
                     *             "QH",
                     *             "KD"
                     *           ]
                     *         ],
                     *         "cardCounts": [
                     *           2,
                     *           2
                     *         ],
                     *         "trick": [],
                     *         "tricksWon": [
                     *           0,
                     *           0
                     *         ],
                     *         "lastTrick": null
                     *       },
                     *       "lastHand": null,
                     *       "turn": {
                     *         "seat": 0,
                     *         "deadline": "2027-01-05T10:00:00.000Z",
                     *         "graceUntil": null
                     *       },
                     *       "legalActions": [
                     *         {
                     *           "type": "pass"
                     *         },
                     *         {
                     *           "type": "raise"
                     *         }
                     *       ],
                     *       "rated": false,
                     *       "invited": null,
                     *       "rematchOf": null,
                     *       "league": null
                     *     }
                     */
                    "application/json": components["schemas"]["View"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `bad-invite`, `banned`, `not-invited`, `blocked` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `table-full`, `team-full`, `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `seal-required` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    seatBot: {
        parameters: {
            query?: never;
            header?: {
                /** @description With the same key and body you get the same thing again, never a second. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "level": "strong"
                 *     }
                 */
                "application/json": components["schemas"]["SeatBotRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    /** @description `true` if this was a retry. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "t5e9w2hz7bq4c0nxk6dj",
                     *       "version": 8,
                     *       "head": "78b0cfcb19ae97959c78cde9a65624d4b64c1a1f3820d3f05b8f74985630c093",
                     *       "status": "playing",
                     *       "host": "4kq0x7m2vd9e1hbt6wza",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 2,
                     *         "target": 21,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "draw",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "commitment": "652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6",
                     *       "invite": null,
                     *       "players": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "seat": 1,
                     *           "team": 1,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         },
                     *         {
                     *           "id": "h6v2k9ds4mx1q8bt0yrf",
                     *           "name": "Strong bot",
                     *           "seat": 0,
                     *           "team": 0,
                     *           "bot": "strong",
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         }
                     *       ],
                     *       "you": {
                     *         "id": "4kq0x7m2vd9e1hbt6wza",
                     *         "seat": 1,
                     *         "cards": [
                     *           "7D",
                     *           "JS"
                     *         ],
                     *         "cardInfo": [
                     *           {
                     *             "card": "7D",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           },
                     *           {
                     *             "card": "JS",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           }
                     *         ]
                     *       },
                     *       "score": [
                     *         0,
                     *         0
                     *       ],
                     *       "winner": null,
                     *       "ended": null,
                     *       "closedByOperator": false,
                     *       "sealing": null,
                     *       "cutting": null,
                     *       "abort": null,
                     *       "hand": {
                     *         "number": 1,
                     *         "dealer": 1,
                     *         "trump": "C",
                     *         "phase": "betting",
                     *         "round": 1,
                     *         "stake": 4,
                     *         "offer": null,
                     *         "faceUp": [
                     *           [
                     *             "7C",
                     *             "QS"
                     *           ],
                     *           [
                     *             "7D",
                     *             "JS"
                     *           ]
                     *         ],
                     *         "cardCounts": [
                     *           2,
                     *           2
                     *         ],
                     *         "trick": [],
                     *         "tricksWon": [
                     *           0,
                     *           0
                     *         ],
                     *         "lastTrick": null
                     *       },
                     *       "lastHand": null,
                     *       "turn": {
                     *         "seat": 0,
                     *         "deadline": "2027-01-05T10:00:00.000Z",
                     *         "graceUntil": null
                     *       },
                     *       "legalActions": [],
                     *       "rated": false,
                     *       "invited": null,
                     *       "rematchOf": null,
                     *       "league": null
                     *     }
                     */
                    "application/json": components["schemas"]["View"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated`, `not-host` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `table-full`, `team-full`, `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `illegal-action`, `key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    act: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "raise",
                 *       "version": 9
                 *     }
                 */
                "application/json": components["schemas"]["Action"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    /** @description `true` if this was a retry. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "t5e9w2hz7bq4c0nxk6dj",
                     *       "version": 10,
                     *       "head": "b5f99e463be7a6c9d3c7f08c55e0e64b7422c6688b8bd7772197341f61f2d9ce",
                     *       "status": "playing",
                     *       "host": "4kq0x7m2vd9e1hbt6wza",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 2,
                     *         "target": 21,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "draw",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "commitment": "652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6",
                     *       "invite": null,
                     *       "players": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "seat": 1,
                     *           "team": 1,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         },
                     *         {
                     *           "id": "r83ncy5jf2p0sg7dm1ve",
                     *           "name": "Bert",
                     *           "seat": 0,
                     *           "team": 0,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         }
                     *       ],
                     *       "you": {
                     *         "id": "r83ncy5jf2p0sg7dm1ve",
                     *         "seat": 0,
                     *         "cards": [
                     *           "QS",
                     *           "3H"
                     *         ],
                     *         "cardInfo": [
                     *           {
                     *             "card": "QS",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           },
                     *           {
                     *             "card": "3H",
                     *             "title": null,
                     *             "power": "Counts only when its own suit is led"
                     *           }
                     *         ]
                     *       },
                     *       "score": [
                     *         0,
                     *         0
                     *       ],
                     *       "winner": null,
                     *       "ended": null,
                     *       "closedByOperator": false,
                     *       "sealing": null,
                     *       "cutting": null,
                     *       "abort": null,
                     *       "hand": {
                     *         "number": 1,
                     *         "dealer": 1,
                     *         "trump": "S",
                     *         "phase": "betting",
                     *         "round": 1,
                     *         "stake": 4,
                     *         "offer": 7,
                     *         "faceUp": [
                     *           [
                     *             "QS",
                     *             "3H"
                     *           ],
                     *           [
                     *             "QH",
                     *             "KD"
                     *           ]
                     *         ],
                     *         "cardCounts": [
                     *           2,
                     *           2
                     *         ],
                     *         "trick": [],
                     *         "tricksWon": [
                     *           0,
                     *           0
                     *         ],
                     *         "lastTrick": null
                     *       },
                     *       "lastHand": null,
                     *       "turn": {
                     *         "seat": 1,
                     *         "deadline": "2027-01-05T10:00:00.000Z",
                     *         "graceUntil": null
                     *       },
                     *       "legalActions": [],
                     *       "rated": false,
                     *       "invited": null,
                     *       "rematchOf": null,
                     *       "league": null
                     *     }
                     */
                    "application/json": components["schemas"]["View"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated`, `not-host` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `stale-version`, `not-your-turn`, `already-cut`, `already-sealed`, `not-locked`, `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `seal-required`, `bad-cut`, `card-not-held`, `devil-first-lead`, `illegal-action` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listEvents: {
        parameters: {
            query?: {
                /** @description Only events with a higher `seq`. */
                after?: number;
                /** @description The most events; 200 by default. */
                limit?: number;
                /** @description `true` adds your `view` to the last page. */
                view?: boolean;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "events": [
                     *         {
                     *           "seq": 1,
                     *           "type": "GameCreated",
                     *           "at": "2027-01-02T10:00:00.000Z",
                     *           "data": {
                     *             "game": "t5e9w2hz7bq4c0nxk6dj",
                     *             "host": "4kq0x7m2vd9e1hbt6wza",
                     *             "settings": {
                     *               "rules": "stakes",
                     *               "players": 2,
                     *               "target": 21,
                     *               "deal": "two-up",
                     *               "trumpCourts": "low",
                     *               "playOut": false,
                     *               "teams": "draw",
                     *               "visibility": "private",
                     *               "reveal": "hand",
                     *               "turnSeconds": 259200,
                     *               "onTimeout": "autoplay",
                     *               "autoLastCard": true,
                     *               "hints": false
                     *             },
                     *             "commitment": "652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6",
                     *             "format": 1
                     *           },
                     *           "hash": "316eef65c8fa52ae74539dfb970e54865b099e8dd37c7b298e314e023327dc9d"
                     *         },
                     *         {
                     *           "seq": 2,
                     *           "type": "PlayerJoined",
                     *           "at": "2027-01-02T10:00:00.000Z",
                     *           "data": {
                     *             "player": "4kq0x7m2vd9e1hbt6wza",
                     *             "team": null,
                     *             "bot": null
                     *           },
                     *           "hash": "6f8c4fc18421fba41b48ed693b597573ae8a1ed0f0ffbcc420103bd5ef291d87"
                     *         }
                     *       ],
                     *       "names": {
                     *         "4kq0x7m2vd9e1hbt6wza": "Anna"
                     *       },
                     *       "next": 2
                     *     }
                     */
                    "application/json": components["schemas"]["ListEventsReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listMyGames: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
                /** @description Only games that wait for your move, seal or cut. */
                turn?: "mine";
                /** @description Only games with this status. */
                status?: "open" | "playing" | "finished" | "aborted";
            };
            header?: {
                /** @description The `ETag` of the reply that you have. If it still holds, you get 304. */
                "If-None-Match"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "games": [
                     *         {
                     *           "id": "t5e9w2hz7bq4c0nxk6dj",
                     *           "version": 10,
                     *           "status": "playing",
                     *           "host": "4kq0x7m2vd9e1hbt6wza",
                     *           "settings": {
                     *             "rules": "stakes",
                     *             "players": 2,
                     *             "target": 21,
                     *             "deal": "two-up",
                     *             "trumpCourts": "low",
                     *             "playOut": false,
                     *             "teams": "draw",
                     *             "visibility": "private",
                     *             "reveal": "hand",
                     *             "turnSeconds": 259200,
                     *             "onTimeout": "autoplay",
                     *             "autoLastCard": true,
                     *             "hints": false,
                     *             "cuts": "open",
                     *             "holidayDays": null
                     *           },
                     *           "score": [
                     *             0,
                     *             0
                     *           ],
                     *           "updatedAt": "2027-01-02T10:00:00.000Z",
                     *           "turnSeat": 1,
                     *           "players": [
                     *             {
                     *               "id": "4kq0x7m2vd9e1hbt6wza",
                     *               "seat": 1,
                     *               "team": 1,
                     *               "bot": null,
                     *               "away": false,
                     *               "name": "Anna",
                     *               "program": false
                     *             },
                     *             {
                     *               "id": "r83ncy5jf2p0sg7dm1ve",
                     *               "seat": 0,
                     *               "team": 0,
                     *               "bot": null,
                     *               "away": false,
                     *               "name": "Bert",
                     *               "program": false
                     *             }
                     *           ],
                     *           "winner": null,
                     *           "ended": null,
                     *           "deadline": "2027-01-05T10:00:00.000Z",
                     *           "hostName": "Anna",
                     *           "rated": false,
                     *           "league": null,
                     *           "yourTurn": true,
                     *           "awaited": null,
                     *           "abort": null,
                     *           "closedByOperator": false,
                     *           "away": false,
                     *           "graceUntil": null
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListMyGamesReply"];
                };
            };
            /** @description It has not changed. */
            304: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listInvitations: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "invitations": [
                     *         {
                     *           "game": "t5e9w2hz7bq4c0nxk6dj",
                     *           "from": {
                     *             "id": "4kq0x7m2vd9e1hbt6wza",
                     *             "name": "Anna"
                     *           },
                     *           "league": null,
                     *           "settings": {
                     *             "rules": "stakes",
                     *             "players": 4,
                     *             "target": 101,
                     *             "deal": "two-up",
                     *             "trumpCourts": "low",
                     *             "playOut": false,
                     *             "teams": "draw",
                     *             "visibility": "private",
                     *             "reveal": "hand",
                     *             "turnSeconds": 259200,
                     *             "onTimeout": "autoplay",
                     *             "autoLastCard": true,
                     *             "hints": false,
                     *             "cuts": "open",
                     *             "holidayDays": null
                     *           },
                     *           "rated": false,
                     *           "rematchOf": null,
                     *           "createdAt": "2027-01-02T10:00:00.000Z",
                     *           "expiresAt": "2027-02-01T10:00:00.000Z"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListInvitationsReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    declineInvitation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `illegal-action` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listGuests: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "guests": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "status": "invited"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["ListGuestsReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    rematch: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /** @example {} */
                "application/json": components["schemas"]["RematchRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "t5e9w2hz7bq4c0nxk6dj",
                     *       "version": 2,
                     *       "head": "6f8c4fc18421fba41b48ed693b597573ae8a1ed0f0ffbcc420103bd5ef291d87",
                     *       "status": "open",
                     *       "host": "4kq0x7m2vd9e1hbt6wza",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 2,
                     *         "target": 21,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "chosen",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "commitment": "652f8c3309e5d7900b70df6403e73e7e481d8c90c0505569013a4031287451d6",
                     *       "invite": "exampleinviteexampleinviteexampl",
                     *       "players": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "seat": null,
                     *           "team": 0,
                     *           "bot": null,
                     *           "away": false,
                     *           "holidayUntil": null,
                     *           "program": false
                     *         }
                     *       ],
                     *       "you": {
                     *         "id": "4kq0x7m2vd9e1hbt6wza",
                     *         "seat": null,
                     *         "cards": [],
                     *         "cardInfo": []
                     *       },
                     *       "score": [
                     *         0,
                     *         0
                     *       ],
                     *       "winner": null,
                     *       "ended": null,
                     *       "closedByOperator": false,
                     *       "sealing": null,
                     *       "cutting": null,
                     *       "abort": null,
                     *       "hand": null,
                     *       "lastHand": null,
                     *       "turn": null,
                     *       "legalActions": [],
                     *       "rated": false,
                     *       "invited": [
                     *         "r83ncy5jf2p0sg7dm1ve"
                     *       ],
                     *       "rematchOf": "b7c1m4xq9s2v6e0hk8wz",
                     *       "league": null
                     *     }
                     */
                    "application/json": components["schemas"]["View"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated`, `blocked`, `banned` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status`, `table-full`, `team-full` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `illegal-action`, `seal-required` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listBlocks: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "blocks": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "createdAt": "2027-01-02T10:00:00.000Z"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListBlocksReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    blockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    unblockPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getPlayer: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "4kq0x7m2vd9e1hbt6wza",
                     *       "name": "Anna",
                     *       "program": false,
                     *       "rating": {
                     *         "value": 1069,
                     *         "games": 1,
                     *         "provisional": true
                     *       },
                     *       "record": {
                     *         "won": 1,
                     *         "lost": 0
                     *       },
                     *       "history": [
                     *         {
                     *           "at": "2027-01-02T10:00:00.000Z",
                     *           "value": 1069
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Profile"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listRatings: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "players": [
                     *         {
                     *           "id": "4kq0x7m2vd9e1hbt6wza",
                     *           "name": "Anna",
                     *           "program": false,
                     *           "rating": {
                     *             "value": 1069,
                     *             "games": 1,
                     *             "provisional": true
                     *           }
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListRatingsReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    createLeague: {
        parameters: {
            query?: never;
            header?: {
                /** @description With the same key and body you get the same thing again, never a second. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "name": "Winter league",
                 *       "settings": {
                 *         "rated": true
                 *       }
                 *     }
                 */
                "application/json": components["schemas"]["CreateLeagueRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description `true` if this was a retry. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6mw2c8hq0t5zr9dk3vxb",
                     *       "name": "Winter league",
                     *       "status": "open",
                     *       "organiser": {
                     *         "id": "4kq0x7m2vd9e1hbt6wza",
                     *         "name": "Anna"
                     *       },
                     *       "invite": "r4j8w1d6yq0m3t7bk9c2hx5vze8n0p4s",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 4,
                     *         "target": 101,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "chosen",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "rated": true,
                     *       "meetings": 1,
                     *       "sitDownSeconds": 604800,
                     *       "createdAt": "2027-01-02T10:00:00.000Z",
                     *       "sides": [],
                     *       "reserves": [],
                     *       "names": {
                     *         "4kq0x7m2vd9e1hbt6wza": "Anna"
                     *       },
                     *       "rounds": [],
                     *       "standings": [],
                     *       "rulings": []
                     *     }
                     */
                    "application/json": components["schemas"]["League"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            /** @description `key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getLeague: {
        parameters: {
            query?: {
                /** @description Shows a private league to the invite's holder. */
                invite?: string;
            };
            header?: {
                /** @description The `ETag` of the reply that you have. If it still holds, you get 304. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "6mw2c8hq0t5zr9dk3vxb",
                     *       "name": "Winter league",
                     *       "status": "open",
                     *       "organiser": {
                     *         "id": "4kq0x7m2vd9e1hbt6wza",
                     *         "name": "Anna"
                     *       },
                     *       "invite": "r4j8w1d6yq0m3t7bk9c2hx5vze8n0p4s",
                     *       "settings": {
                     *         "rules": "stakes",
                     *         "players": 4,
                     *         "target": 101,
                     *         "deal": "two-up",
                     *         "trumpCourts": "low",
                     *         "playOut": false,
                     *         "teams": "chosen",
                     *         "visibility": "private",
                     *         "reveal": "hand",
                     *         "turnSeconds": 259200,
                     *         "onTimeout": "autoplay",
                     *         "autoLastCard": true,
                     *         "hints": false,
                     *         "cuts": "open",
                     *         "holidayDays": null
                     *       },
                     *       "rated": true,
                     *       "meetings": 1,
                     *       "sitDownSeconds": 604800,
                     *       "createdAt": "2027-01-02T10:00:00.000Z",
                     *       "sides": [],
                     *       "reserves": [],
                     *       "names": {
                     *         "4kq0x7m2vd9e1hbt6wza": "Anna"
                     *       },
                     *       "rounds": [],
                     *       "standings": [],
                     *       "rulings": []
                     *     }
                     */
                    "application/json": components["schemas"]["League"];
                };
            };
            /** @description It has not changed. */
            304: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getStandings: {
        parameters: {
            query?: {
                /** @description Shows a private league to the invite's holder. */
                invite?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example "rank","side","played","won","lost","pointsFor","pointsAgainst","players"
                     *     1,"Foxes",1,1,0,104,61,"Anna & Bert"
                     */
                    "text/csv; charset=utf-8": components["schemas"]["GetStandingsReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    joinLeague: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                /**
                 * @example {
                 *       "invite": "r4j8w1d6yq0m3t7bk9c2hx5vze8n0p4s",
                 *       "side": "Foxes"
                 *     }
                 */
                "application/json": components["schemas"]["JoinLeagueRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `bad-invite`, `banned`, `blocked` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `side-full`, `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    startLeague: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-organiser` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    beginRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "round": 2
                 *     }
                 */
                "application/json": components["schemas"]["BeginRoundRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-organiser` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    makeRuling: {
        parameters: {
            query?: never;
            header?: {
                /** @description With the same key and body you get the same thing again, never a second. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "award",
                 *       "round": 1,
                 *       "side": "Foxes"
                 *     }
                 */
                "application/json": components["schemas"]["MakeRulingRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description `true` if this was a retry. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["League"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-organiser` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listMyLeagues: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "leagues": [
                     *         {
                     *           "id": "6mw2c8hq0t5zr9dk3vxb",
                     *           "name": "Winter league",
                     *           "status": "open",
                     *           "organiser": "4kq0x7m2vd9e1hbt6wza"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListMyLeaguesReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    auditHand: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
                n: number;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "hand": 1,
                     *       "dealer": 1,
                     *       "seed": "f004b6564aaa1893cb9f03fffb9057175fdf4d734fcfef4e4ed2e1d7975edd0f",
                     *       "deck": [
                     *         "QS",
                     *         "QH",
                     *         "3H",
                     *         "KD",
                     *         "TC",
                     *         "4H",
                     *         "3D",
                     *         "TD",
                     *         "7S",
                     *         "QC",
                     *         "8S",
                     *         "TS",
                     *         "2H",
                     *         "JH",
                     *         "6H",
                     *         "9H",
                     *         "2S",
                     *         "2D",
                     *         "4S",
                     *         "JS",
                     *         "5H",
                     *         "5C",
                     *         "6S",
                     *         "JD",
                     *         "2C",
                     *         "9S",
                     *         "9C",
                     *         "TH",
                     *         "6D",
                     *         "KC",
                     *         "9D",
                     *         "8H",
                     *         "3C",
                     *         "8D",
                     *         "4D",
                     *         "KH",
                     *         "4C",
                     *         "8C",
                     *         "7H",
                     *         "KS",
                     *         "7D",
                     *         "6C",
                     *         "JC",
                     *         "5S",
                     *         "QD",
                     *         "5D",
                     *         "3S",
                     *         "7C"
                     *       ],
                     *       "dealt": [
                     *         [
                     *           "QS",
                     *           "3H"
                     *         ],
                     *         [
                     *           "QH",
                     *           "KD"
                     *         ]
                     *       ],
                     *       "bets": [
                     *         {
                     *           "round": 1,
                     *           "seat": 0,
                     *           "bet": "raise",
                     *           "stake": 4,
                     *           "offer": 7
                     *         },
                     *         {
                     *           "round": 1,
                     *           "seat": 1,
                     *           "bet": "surrender",
                     *           "stake": 4,
                     *           "offer": null
                     *         }
                     *       ],
                     *       "tricks": [],
                     *       "unfinishedTrick": [],
                     *       "autoplayed": [],
                     *       "result": {
                     *         "hand": 1,
                     *         "team": 0,
                     *         "points": 4,
                     *         "reason": "surrender",
                     *         "score": [
                     *           4,
                     *           0
                     *         ]
                     *       },
                     *       "trump": "S",
                     *       "verified": true
                     *     }
                     */
                    "application/json": components["schemas"]["HandAudit"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-revealed` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getReceipt: {
        parameters: {
            query?: {
                /** @description Gives one of an open private game to the invite's holder. */
                invite?: string;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "note": "karnoffel receipt v1\nt5e9w2hz7bq4c0nxk6dj\n9\n56005d19503115588468da6c79622c9796f0049fa4f17a3f4792d711f365970a\n\n— karnoffel Bad/znZxGRfELYYs5jCmY3D0fCvOWyCej0nRMJJTWewJcAzEwruJvXMie9qRNPfaQ0m5JTneSVS1jJ4aUfud6ZInuwI=\n"
                     *     }
                     */
                    "application/json": components["schemas"]["GetReceiptReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getHint: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "action": {
                     *         "type": "accept"
                     *       },
                     *       "reason": "Your cards are about as good as theirs, so 3 more points are worth the risk.",
                     *       "winChance": 0.48,
                     *       "assumes": "strong",
                     *       "version": 10
                     *     }
                     */
                    "application/json": components["schemas"]["GetHintReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated`, `hints-off` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-your-turn`, `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getPlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "hand": 1,
                     *       "steps": [
                     *         {
                     *           "action": {
                     *             "type": "accept"
                     *           },
                     *           "upTo": 10
                     *         }
                     *       ],
                     *       "played": [
                     *         {
                     *           "seq": 10,
                     *           "action": {
                     *             "type": "accept"
                     *           }
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["Plan"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    putPlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "hand": 1,
                 *       "steps": [
                 *         {
                 *           "action": {
                 *             "type": "accept"
                 *           },
                 *           "upTo": 10
                 *         }
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["PutPlanRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "hand": 1,
                     *       "steps": [
                     *         {
                     *           "action": {
                     *             "type": "accept"
                     *           },
                     *           "upTo": 10
                     *         }
                     *       ],
                     *       "played": []
                     *     }
                     */
                    "application/json": components["schemas"]["Plan"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status`, `wrong-hand` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `card-not-held` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    deletePlan: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getHoliday: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most games; 100 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "until": "2027-01-16T10:00:00.000Z",
                     *       "games": [
                     *         {
                     *           "game": "2hv6p0s4xq8m1zc5kt9w",
                     *           "until": "2027-01-16T10:00:00.000Z",
                     *           "reason": null,
                     *           "players": [
                     *             {
                     *               "id": "4kq0x7m2vd9e1hbt6wza",
                     *               "name": "Anna",
                     *               "bot": null,
                     *               "program": false
                     *             },
                     *             {
                     *               "id": "9tb3r5cw0yj8n2fk7dqe",
                     *               "name": "Bert",
                     *               "bot": null,
                     *               "program": false
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "game": "7fd1y9g3wb5e0rn4jx6a",
                     *           "until": "2027-01-05T10:00:00.000Z",
                     *           "reason": "no-days-left",
                     *           "players": [
                     *             {
                     *               "id": "4kq0x7m2vd9e1hbt6wza",
                     *               "name": "Anna",
                     *               "bot": null,
                     *               "program": false
                     *             },
                     *             {
                     *               "id": "9tb3r5cw0yj8n2fk7dqe",
                     *               "name": "Bert",
                     *               "bot": null,
                     *               "program": false
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["Holiday"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    setHoliday: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "until": "2027-01-16T10:00:00.000Z"
                 *     }
                 */
                "application/json": components["schemas"]["SetHolidayRequest"];
            };
        };
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "until": "2027-01-16T10:00:00.000Z",
                     *       "games": [
                     *         {
                     *           "game": "2hv6p0s4xq8m1zc5kt9w",
                     *           "until": "2027-01-16T10:00:00.000Z",
                     *           "reason": null,
                     *           "players": [
                     *             {
                     *               "id": "4kq0x7m2vd9e1hbt6wza",
                     *               "name": "Anna",
                     *               "bot": null,
                     *               "program": false
                     *             },
                     *             {
                     *               "id": "9tb3r5cw0yj8n2fk7dqe",
                     *               "name": "Bert",
                     *               "bot": null,
                     *               "program": false
                     *             }
                     *           ]
                     *         },
                     *         {
                     *           "game": "7fd1y9g3wb5e0rn4jx6a",
                     *           "until": "2027-01-05T10:00:00.000Z",
                     *           "reason": "no-days-left",
                     *           "players": [
                     *             {
                     *               "id": "4kq0x7m2vd9e1hbt6wza",
                     *               "name": "Anna",
                     *               "bot": null,
                     *               "program": false
                     *             },
                     *             {
                     *               "id": "9tb3r5cw0yj8n2fk7dqe",
                     *               "name": "Bert",
                     *               "bot": null,
                     *               "program": false
                     *             }
                     *           ]
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["Holiday"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    endHoliday: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listTalk: {
        parameters: {
            query?: {
                /** @description Only what followed the remark with this id. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
                /** @description Player ids, with commas between, to add to `names`. Null there means that their talk is erased. */
                speakers?: string;
            };
            header?: {
                /** @description The `ETag` of the reply that you have. If it still holds, you get 304. */
                "If-None-Match"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "messages": [
                     *         {
                     *           "id": "1",
                     *           "player": "4kq0x7m2vd9e1hbt6wza",
                     *           "text": "Lead low, partner",
                     *           "at": "2027-01-02T10:00:00.000Z"
                     *         }
                     *       ],
                     *       "names": {
                     *         "4kq0x7m2vd9e1hbt6wza": "Anna"
                     *       },
                     *       "next": null,
                     *       "last": "1"
                     *     }
                     */
                    "application/json": components["schemas"]["ListTalkReply"];
                };
            };
            /** @description It has not changed. */
            304: {
                headers: {
                    /** @description Of this reply, for this viewer. */
                    ETag?: string;
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    say: {
        parameters: {
            query?: never;
            header?: {
                /** @description With the same key and body you get the same thing again, never a second. */
                "Idempotency-Key"?: string;
            };
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "text": "Lead low, partner"
                 *     }
                 */
                "application/json": components["schemas"]["SayRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description `true` if this was a retry. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "1",
                     *       "player": "4kq0x7m2vd9e1hbt6wza",
                     *       "text": "Lead low, partner",
                     *       "at": "2027-01-02T10:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Remark"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-seated` */
            403: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `game-closed` */
            410: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listChannels: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "channels": [
                     *         {
                     *           "type": "webhook",
                     *           "url": "https://example.org/…",
                     *           "events": [
                     *             "turn"
                     *           ],
                     *           "id": "c7w1m4zq9t2xe6hb0kns",
                     *           "label": null,
                     *           "current": false,
                     *           "confirmation": null,
                     *           "disabled": false,
                     *           "pausedUntil": null,
                     *           "failure": null,
                     *           "createdAt": "2027-01-02T10:00:00.000Z"
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListChannelsReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    addChannel: {
        parameters: {
            query?: never;
            header?: {
                /** @description With the same key and body you get the same thing again, never a second. */
                "Idempotency-Key"?: string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                /**
                 * @example {
                 *       "type": "webhook",
                 *       "url": "https://example.org/hooks/cards",
                 *       "events": [
                 *         "turn"
                 *       ]
                 *     }
                 */
                "application/json": components["schemas"]["AddChannelRequest"];
            };
        };
        responses: {
            /** @description Created */
            201: {
                headers: {
                    /** @description `true` if this was a retry. */
                    "Idempotent-Replayed"?: string;
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "webhook",
                     *       "url": "https://example.org/…",
                     *       "events": [
                     *         "turn"
                     *       ],
                     *       "id": "c7w1m4zq9t2xe6hb0kns",
                     *       "label": null,
                     *       "current": false,
                     *       "confirmation": null,
                     *       "disabled": false,
                     *       "pausedUntil": null,
                     *       "failure": null,
                     *       "createdAt": "2027-01-02T10:00:00.000Z",
                     *       "secret": "whsec_exampleexampleexampleexampleexam"
                     *     }
                     */
                    "application/json": components["schemas"]["AddChannelReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            /** @description `key-reused` */
            422: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    deleteChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Done */
            204: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    testChannel: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queued */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "id": "d3f8j1pv5r0ya7gk2mxc",
                     *       "type": "test",
                     *       "game": null,
                     *       "createdAt": "2027-01-02T10:00:00.000Z",
                     *       "status": "pending",
                     *       "attempts": 0,
                     *       "lastAttemptAt": null,
                     *       "nextAttemptAt": null,
                     *       "httpStatus": null,
                     *       "error": null
                     *     }
                     */
                    "application/json": components["schemas"]["Delivery"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The `next` of the page before. */
                after?: string;
                /** @description The most items; 50 by default. */
                limit?: number;
            };
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "deliveries": [
                     *         {
                     *           "id": "d3f8j1pv5r0ya7gk2mxc",
                     *           "type": "test",
                     *           "game": null,
                     *           "createdAt": "2027-01-02T10:00:00.000Z",
                     *           "status": "delivered",
                     *           "attempts": 1,
                     *           "lastAttemptAt": "2027-01-02T10:00:00.000Z",
                     *           "nextAttemptAt": null,
                     *           "httpStatus": 204,
                     *           "error": null
                     *         }
                     *       ],
                     *       "next": null
                     *     }
                     */
                    "application/json": components["schemas"]["ListDeliveriesReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    resendConfirmation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Queued */
            202: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "type": "email",
                     *       "url": "mailto:anna@example.org",
                     *       "events": [
                     *         "turn"
                     *       ],
                     *       "id": "c7w1m4zq9t2xe6hb0kns",
                     *       "label": null,
                     *       "current": false,
                     *       "confirmation": "waiting",
                     *       "disabled": false,
                     *       "pausedUntil": null,
                     *       "failure": null,
                     *       "createdAt": "2027-01-02T10:00:00.000Z"
                     *     }
                     */
                    "application/json": components["schemas"]["Channel"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            /** @description `wrong-status` */
            409: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            413: components["responses"]["too-large"];
            /** @description `limit-reached` */
            429: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                };
            };
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    showConfirmation: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html> */
                    "text/html; charset=utf-8": components["schemas"]["ShowConfirmationReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                    "text/html; charset=utf-8": string;
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    confirmEmail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html> */
                    "text/html; charset=utf-8": components["schemas"]["ShowConfirmationReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                    "text/html; charset=utf-8": string;
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    showUnsubscribe: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html> */
                    "text/html; charset=utf-8": components["schemas"]["ShowConfirmationReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                    "text/html; charset=utf-8": string;
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    unsubscribeEmail: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: string;
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html> */
                    "text/html; charset=utf-8": components["schemas"]["ShowConfirmationReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            /** @description `not-found` */
            404: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/problem+json": components["schemas"]["Problem"];
                    "text/html; charset=utf-8": string;
                };
            };
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "status": "ok"
                     *     }
                     */
                    "application/json": components["schemas"]["GetHealthReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getService: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "version": "0.2.0",
                     *       "publicUrl": "https://cards.example.org",
                     *       "liveUrl": "wss://cards.example.org/v1/live",
                     *       "vapidPublicKey": "BExampleExampleExampleExampleExampleExampleExampleExampleExampleExampleExampleExampleExa",
                     *       "receiptKey": "karnoffel+05a77fce+ATtqJ7zOtqQtYqOo0CpvDXNlMhV3HeJDpjrASKGLWdop",
                     *       "signupCodeRequired": true,
                     *       "channelTypes": [
                     *         "webhook",
                     *         "discord",
                     *         "slack",
                     *         "ntfy",
                     *         "push",
                     *         "email"
                     *       ],
                     *       "languages": [
                     *         "en",
                     *         "de"
                     *       ],
                     *       "limits": {
                     *         "bodyBytes": 16384,
                     *         "itemsPerPage": 200,
                     *         "nameLength": 40,
                     *         "labelLength": 60,
                     *         "tokensPerPlayer": 100,
                     *         "signInLinksPerPlayer": 10,
                     *         "signInLinkSeconds": 600,
                     *         "cutLength": 64,
                     *         "openTablesPerPlayer": 50,
                     *         "joinsPerPlayerAtTable": 10,
                     *         "joinsPerTable": 200,
                     *         "botsPerTable": 50,
                     *         "resumesPerHand": 50,
                     *         "eventsPerPage": 1000,
                     *         "holidayDays": 30,
                     *         "holidaysPerGame": 30,
                     *         "gamesPerPlayer": 1000,
                     *         "guestsPerTable": 20,
                     *         "invitationsPerGuest": 100,
                     *         "invitationsPerHost": 200,
                     *         "invitationsPerPair": 10,
                     *         "blocksPerPlayer": 500,
                     *         "provisionalGames": 10,
                     *         "ratingHistory": 100,
                     *         "leagueNameLength": 60,
                     *         "sideNameLength": 40,
                     *         "sidesPerLeague": 64,
                     *         "reservesPerLeague": 64,
                     *         "rulingsPerLeague": 500,
                     *         "roundsAtOnce": 8,
                     *         "leaguesPerPlayer": 50,
                     *         "leaguesPerOrganiser": 20,
                     *         "leaguesPerPage": 50,
                     *         "leagueChangesPerMinute": 120,
                     *         "largeLeagueGames": 500,
                     *         "largeLeagueReadsPerMinute": 30,
                     *         "hintsPerMinute": 30,
                     *         "planSteps": 20,
                     *         "plansPerMinute": 60,
                     *         "holidayDaysAhead": 365,
                     *         "holidayChangesPerMinute": 10,
                     *         "holidayGamesPerPage": 100,
                     *         "talkLength": 500,
                     *         "talkPerMinute": 30,
                     *         "speakersPerRequest": 50,
                     *         "blockedRemarksPerRequest": 300,
                     *         "socketIdleSeconds": 600,
                     *         "socketLifeSeconds": 7200,
                     *         "frameBytes": 32768,
                     *         "framesPerMinute": 120,
                     *         "subscriptionsPerSocket": 50,
                     *         "socketsPerPlayer": 16,
                     *         "spectatorsPerGame": 200,
                     *         "channelsPerPlayer": 10,
                     *         "channelLabelLength": 60,
                     *         "urlLength": 2048,
                     *         "deliveriesKept": 50,
                     *         "deliveriesWaiting": 500,
                     *         "testsPerMinute": 10,
                     *         "emailTestsPerPlayerPerDay": 20,
                     *         "confirmationsPerAddressPerDay": 3,
                     *         "confirmationsPerPlayerPerDay": 5,
                     *         "confirmationsPerDomainPerDay": 1000,
                     *         "confirmationLinkSeconds": 172800,
                     *         "talkMailSeconds": 600
                     *       }
                     *     }
                     */
                    "application/json": components["schemas"]["GetServiceReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "presets": {
                     *         "stakes": {
                     *           "rules": "stakes",
                     *           "players": 4,
                     *           "target": 101,
                     *           "deal": "two-up",
                     *           "trumpCourts": "low",
                     *           "playOut": false,
                     *           "teams": "draw",
                     *           "visibility": "private",
                     *           "reveal": "hand",
                     *           "turnSeconds": 259200,
                     *           "onTimeout": "autoplay",
                     *           "autoLastCard": true,
                     *           "hints": false,
                     *           "cuts": "open",
                     *           "holidayDays": null
                     *         },
                     *         "plain": {
                     *           "rules": "plain",
                     *           "players": 4,
                     *           "target": 5,
                     *           "deal": "one-up",
                     *           "trumpCourts": "high",
                     *           "playOut": true,
                     *           "teams": "draw",
                     *           "visibility": "private",
                     *           "reveal": "hand",
                     *           "turnSeconds": 259200,
                     *           "onTimeout": "autoplay",
                     *           "autoLastCard": true,
                     *           "hints": false,
                     *           "cuts": "open",
                     *           "holidayDays": null
                     *         }
                     *       },
                     *       "targets": {
                     *         "stakes": {
                     *           "min": 1,
                     *           "max": 1001,
                     *           "step": 10
                     *         },
                     *         "plain": {
                     *           "min": 1,
                     *           "max": 101,
                     *           "step": 1
                     *         }
                     *       },
                     *       "ranks": [
                     *         "2",
                     *         "3",
                     *         "4",
                     *         "5",
                     *         "6",
                     *         "7",
                     *         "8",
                     *         "9",
                     *         "T",
                     *         "J",
                     *         "Q",
                     *         "K"
                     *       ],
                     *       "suits": [
                     *         {
                     *           "suit": "D",
                     *           "french": "Diamonds",
                     *           "german": "Bells"
                     *         },
                     *         {
                     *           "suit": "H",
                     *           "french": "Hearts",
                     *           "german": "Hearts"
                     *         },
                     *         {
                     *           "suit": "C",
                     *           "french": "Clubs",
                     *           "german": "Acorns"
                     *         },
                     *         {
                     *           "suit": "S",
                     *           "french": "Spades",
                     *           "german": "Leaves"
                     *         }
                     *       ],
                     *       "titles": [
                     *         {
                     *           "rank": "J",
                     *           "title": "Karnöffel",
                     *           "power": "Beats every card"
                     *         },
                     *         {
                     *           "rank": "7",
                     *           "title": "Devil",
                     *           "power": "When led, beats all but the Karnöffel. Otherwise it cannot win"
                     *         },
                     *         {
                     *           "rank": "6",
                     *           "title": "Pope",
                     *           "power": "Beats all but the Karnöffel and a led Devil"
                     *         },
                     *         {
                     *           "rank": "2",
                     *           "title": "Kaiser",
                     *           "power": "Beats all but the Karnöffel, a led Devil and the Pope"
                     *         },
                     *         {
                     *           "rank": "3",
                     *           "title": "Oberstecher",
                     *           "power": "Beats the suit led, except its King",
                     *           "exception": "When trump is led, it beats the trump King and Queen too"
                     *         },
                     *         {
                     *           "rank": "4",
                     *           "title": "Unterstecher",
                     *           "power": "Beats the suit led, except its King and Queen",
                     *           "exception": "When trump is led, it beats the trump King and Queen too"
                     *         },
                     *         {
                     *           "rank": "5",
                     *           "title": "Farbenstecher",
                     *           "power": "Beats the suit led, except its King, Queen and Jack",
                     *           "exception": "When trump is led, it beats the trump King and Queen too"
                     *         }
                     *       ]
                     *     }
                     */
                    "application/json": components["schemas"]["GetRulesReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    judgeTrick: {
        parameters: {
            query: {
                /** @description The trump suit, such as `H`. */
                trump: string;
                /** @description 1 to 8 different cards, from the lead on: `QS,3H,KS,6H`. */
                cards: string;
                /** @description Gives `trumpCourts` its default. */
                rules?: "stakes" | "plain";
                /** @description As the setting. */
                trumpCourts?: "low" | "high";
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /**
                     * @example {
                     *       "winner": 3,
                     *       "card": "6H",
                     *       "reason": "The 6 of Hearts is the Pope, which beats all but the Karnöffel and a led Devil."
                     *     }
                     */
                    "application/json": components["schemas"]["JudgeTrickReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getDescription: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example openapi: 3.1.0 */
                    "application/yaml": components["schemas"]["GetDescriptionReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getTable: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html> */
                    "text/html; charset=utf-8": components["schemas"]["GetTableReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    getDocs: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description OK */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    /** @example <!doctype html> */
                    "text/html; charset=utf-8": components["schemas"]["GetDocsReply"];
                };
            };
            400: components["responses"]["invalid-request"];
            401: components["responses"]["unauthenticated"];
            413: components["responses"]["too-large"];
            500: components["responses"]["internal"];
            503: components["responses"]["unavailable"];
            default: components["responses"]["gateway"];
        };
    };
    receiveTurnPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TurnPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveReminderPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ReminderPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveTimeoutPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TimeoutPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveGameStartedPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameStartedPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveGameEndedPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GameEndedPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveTalkPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TalkPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveHolidayPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["HolidayPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveRemovedPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["RemovedPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveInvitedPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["InvitedPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveDeclinedPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DeclinedPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
    receiveTestPayload: {
        parameters: {
            query?: never;
            header: {
                /** @description The same on every retry. */
                "webhook-id": string;
                /** @description Of this attempt, in Unix seconds. */
                "webhook-timestamp": string;
                /** @description By Standard Webhooks, under the channel's `secret`. */
                "webhook-signature": string;
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TestPayload"];
            };
        };
        responses: {
            /** @description Delivered. */
            "2XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            /** @description 400, 401, 403 and 413 are not retried. 410 disables the channel, and 429 pauses it. */
            "4XX": {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
        };
    };
}
