CREATE TABLE "daily_marks" (
	"day" integer NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "daily_marks_day_hash_pk" PRIMARY KEY("day","hash")
);
--> statement-breakpoint
CREATE TABLE "secrets" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "daily_day" integer;--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "daily_tried_at" bigint;--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "daily_shown_day" integer;--> statement-breakpoint
ALTER TABLE "guilds" ADD COLUMN "excused_days" integer[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "gone" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "members" ADD COLUMN "checked_at" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "members_by_check" ON "members" USING btree ("guild_id","checked_at");--> statement-breakpoint
CREATE INDEX "members_gone" ON "members" USING btree ("guild_id") WHERE "members"."gone";