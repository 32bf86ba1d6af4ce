import "backstep";

export { default } from "vitepress/theme";
