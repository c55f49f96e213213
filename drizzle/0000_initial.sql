CREATE TABLE "attempts" (
	"user_id" text NOT NULL,
	"language" text NOT NULL,
	"day" integer NOT NULL,
	"plays" text NOT NULL,
	"finished" boolean NOT NULL,
	CONSTRAINT "attempts_user_id_language_day_pk" PRIMARY KEY("user_id","language","day")
);
--> statement-breakpoint
CREATE TABLE "daily_scores" (
	"guild_id" text NOT NULL,
	"language" text NOT NULL,
	"day" integer NOT NULL,
	"user_id" text NOT NULL,
	"squares" integer NOT NULL,
	"words" integer NOT NULL,
	CONSTRAINT "daily_scores_guild_id_language_day_user_id_pk" PRIMARY KEY("guild_id","language","day","user_id")
);
--> statement-breakpoint
CREATE TABLE "puzzles" (
	"day" integer NOT NULL,
	"language" text NOT NULL,
	"puzzle" text NOT NULL,
	CONSTRAINT "puzzles_day_language_pk" PRIMARY KEY("day","language")
);
--> statement-breakpoint
CREATE TABLE "games" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"game" text NOT NULL,
	"request" text NOT NULL,
	"state" text,
	"cards" text,
	"report" text,
	"owner" text NOT NULL,
	"seq" integer NOT NULL,
	"updated_at" bigint NOT NULL,
	"ended_at" bigint,
	"ending" text,
	"party" text
);
--> statement-breakpoint
CREATE TABLE "results" (
	"game_id" text NOT NULL,
	"user_id" text NOT NULL,
	"guild_id" text NOT NULL,
	"game" text NOT NULL,
	"ended_at" bigint NOT NULL,
	"counted" boolean NOT NULL,
	"won" boolean NOT NULL,
	"rank" integer NOT NULL,
	"score" integer NOT NULL,
	"best_word" text,
	"best_rings" integer DEFAULT 0 NOT NULL,
	"pearls" integer DEFAULT 0 NOT NULL,
	"nuggets" integer DEFAULT 0 NOT NULL,
	"rubies" integer DEFAULT 0 NOT NULL,
	"maluses" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "results_game_id_user_id_pk" PRIMARY KEY("game_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "running" (
	"game_id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "guilds" (
	"id" text PRIMARY KEY NOT NULL,
	"settings" text DEFAULT '{}' NOT NULL,
	"removed_at" bigint,
	"recap_week" integer,
	"recap_tried_at" bigint
);
--> statement-breakpoint
CREATE TABLE "met" (
	"guild_id" text NOT NULL,
	"deck" text NOT NULL,
	"card" text NOT NULL,
	"met_at" bigint NOT NULL,
	CONSTRAINT "met_guild_id_deck_card_pk" PRIMARY KEY("guild_id","deck","card")
);
--> statement-breakpoint
CREATE TABLE "packs" (
	"guild_id" text NOT NULL,
	"key" text NOT NULL,
	"name" text NOT NULL,
	"themes" integer NOT NULL,
	"words" integer NOT NULL,
	"entries" text NOT NULL,
	CONSTRAINT "packs_guild_id_key_pk" PRIMARY KEY("guild_id","key")
);
--> statement-breakpoint
CREATE TABLE "listed" (
	"user_id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "members" (
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"name" text NOT NULL,
	"ticks" integer DEFAULT 0 NOT NULL,
	"champion" boolean DEFAULT false NOT NULL,
	CONSTRAINT "members_guild_id_user_id_pk" PRIMARY KEY("guild_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"scope" text NOT NULL,
	"user_id" text NOT NULL,
	"game" text NOT NULL,
	"mu" double precision NOT NULL,
	"sigma" double precision NOT NULL,
	CONSTRAINT "ratings_user_id_scope_game_pk" PRIMARY KEY("user_id","scope","game")
);
--> statement-breakpoint
CREATE TABLE "tallies" (
	"scope" text NOT NULL,
	"game" text NOT NULL,
	"period" text NOT NULL,
	"user_id" text NOT NULL,
	"games" integer NOT NULL,
	"wins" integer NOT NULL,
	"rating" integer NOT NULL,
	CONSTRAINT "tallies_user_id_scope_game_period_pk" PRIMARY KEY("user_id","scope","game","period")
);
--> statement-breakpoint
ALTER TABLE "daily_scores" ADD CONSTRAINT "daily_scores_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "games" ADD CONSTRAINT "games_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "results" ADD CONSTRAINT "results_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "running" ADD CONSTRAINT "running_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "met" ADD CONSTRAINT "met_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "packs" ADD CONSTRAINT "packs_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "members" ADD CONSTRAINT "members_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_scores_by_user" ON "daily_scores" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "games_one_live_per_channel" ON "games" USING btree ("channel_id") WHERE "games"."ended_at" is null;--> statement-breakpoint
CREATE INDEX "games_by_guild" ON "games" USING btree ("guild_id");--> statement-breakpoint
CREATE INDEX "games_by_party" ON "games" USING btree ("party","ended_at") WHERE "games"."party" is not null;--> statement-breakpoint
CREATE INDEX "results_by_player" ON "results" USING btree ("user_id","guild_id","ended_at");--> statement-breakpoint
CREATE INDEX "results_by_guild" ON "results" USING btree ("guild_id");--> statement-breakpoint
CREATE INDEX "members_by_user" ON "members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "ratings_by_scope" ON "ratings" USING btree ("scope");--> statement-breakpoint
CREATE INDEX "tallies_by_wins" ON "tallies" USING btree ("scope","game","period","wins","user_id");--> statement-breakpoint
CREATE INDEX "tallies_by_rating" ON "tallies" USING btree ("scope","game","period","rating","user_id");