CREATE TABLE "honours" (
	"guild_id" text NOT NULL,
	"user_id" text NOT NULL,
	"kind" text NOT NULL,
	"event" text NOT NULL,
	"rank" integer NOT NULL,
	"won_at" bigint NOT NULL,
	CONSTRAINT "honours_user_id_guild_id_kind_event_pk" PRIMARY KEY("user_id","guild_id","kind","event")
);
--> statement-breakpoint
CREATE TABLE "nights" (
	"id" text PRIMARY KEY NOT NULL,
	"guild_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"state" text NOT NULL,
	"players" text[] DEFAULT '{}' NOT NULL,
	"cards" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "season_month" integer;--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "season_tried_at" bigint;--> statement-breakpoint
ALTER TABLE "honours" ADD CONSTRAINT "honours_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "nights" ADD CONSTRAINT "nights_guild_id_guilds_id_fk" FOREIGN KEY ("guild_id") REFERENCES "public"."guilds"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "honours_by_guild" ON "honours" USING btree ("guild_id");